PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: setup lab test lint build

setup: $(READY)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

lab: setup
	$(BIN)/bayesbook lab $(ARGS)

test: setup
	$(BIN)/python -m pytest --numprocesses auto $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

build: setup
	$(BIN)/bayesbook build
