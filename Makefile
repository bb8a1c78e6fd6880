PYTHON ?= $(firstword $(shell command -v python3.13; command -v python3.12; command -v python3.11) python3)
BIN := .venv/bin

.PHONY: install demo test bench

install: .venv/installed

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed.")'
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
	$(BIN)/pytest

bench: install
	$(BIN)/python -m benchmarks.imports
	$(BIN)/python -m benchmarks.planner
	$(BIN)/python -m benchmarks.main_job
