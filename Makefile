# The first Python that is new enough, unless PYTHON names one.
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for each in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$each $(NEW_ENOUGH) 2>/dev/null && echo $$each && break; done)
BIN := .venv/bin
# A process for each core, so each keeps to one thread.
PYTEST := env OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
# Real data for some of the benchmarks.
DATA ?= ../shared/data

.PHONY: install demo test test-full bench

install: .venv/installed

.venv/installed: pyproject.toml
	@test -n "$(PYTHON)" || { echo "Python 3.11 or newer is needed."; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --editable '.[dev]'
	touch $@

demo: install
	CHAINAGE_HOME="$${CHAINAGE_HOME:-.demo}" $(BIN)/chainage demo

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	CHAINAGE_HOME=.cache/home $(BIN)/mypy
	$(BIN)/lint-imports --no-logo --cache-dir .cache/imports
	$(PYTEST)

# The tests that keep any data, again, on PostgreSQL, Redis and S3 servers of their own.
test-full: install
	$(BIN)/python -m tests.services $(PYTEST)

bench: install
	$(BIN)/python -m benchmarks $(wildcard $(DATA))
