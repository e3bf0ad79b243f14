PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
NODE_READY := extension/node_modules/.ready

.PHONY: setup lab test test-slow lint build extension bench

setup: $(READY)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

lab: setup
	$(BIN)/bayesbook lab $(ARGS)

test: setup
	$(BIN)/python -m pytest --numprocesses auto -m "not slow" $(ARGS)

test-slow: setup $(NODE_READY)
	$(BIN)/python -m pytest --numprocesses auto -m slow $(ARGS)

$(NODE_READY): extension/package-lock.json
	cd extension && npm ci --ignore-scripts --loglevel=error
	touch $@

lint: setup $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd extension && npm run --silent lint

build: setup
	$(BIN)/bayesbook build

extension: $(NODE_READY)
	cd extension && npm run --silent build

BENCHMARKS ?= commands checks progress functions models rstanarm check_power checklist jupyterlab feedback

# Peers are timed with their bytecode written, as users have them.
bench: setup
	status=0; for name in $(BENCHMARKS); do \
		PYTHONDONTWRITEBYTECODE= $(BIN)/python -m benchmarks.$$name || status=1; \
	done; exit $$status
