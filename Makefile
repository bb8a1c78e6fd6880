# The first Python that is new enough, unless PYTHON names one.
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for each in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$each $(NEW_ENOUGH) 2>/dev/null && echo $$each && break; done)
BIN := .venv/bin
# Real data for some of the benchmarks.
DATA ?= ../shared/data

.PHONY: install demo test bench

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
	$(BIN)/pytest

bench: install
	$(BIN)/python -m benchmarks.imports
	$(BIN)/python -m benchmarks.planner $(if $(wildcard $(DATA)),--networks $(DATA)/networks-and-histories/networks)
	$(BIN)/python -m benchmarks.analysis
	$(BIN)/python -m benchmarks.edge
	if [ -d $(DATA) ]; then $(BIN)/python -m benchmarks.geometry $(DATA)/networks-and-histories/histories/rail_ras2015; fi
	$(BIN)/python -m benchmarks.twin_speed
	if [ -d $(DATA) ]; then $(BIN)/python -m benchmarks.twin_accuracy $(DATA)/networks-and-histories/histories; fi
	$(BIN)/python -m benchmarks.main_job
	$(BIN)/python -m benchmarks.surveys
	$(BIN)/python -m benchmarks.uploads
	$(BIN)/python -m benchmarks.ingest
	if [ -d $(DATA) ]; then $(BIN)/python -m benchmarks.matching $(DATA)/geotagged/map-matching; fi
	if [ -d $(DATA) ]; then $(BIN)/python -m benchmarks.detection $(DATA)/road-damage; fi
