PYTHON ?= python3
BIN := .venv/bin
# Tests start many processes, and without bytecode each would compile gmd anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-windows lint bench soak install

demo: .venv/.runs
	$(BIN)/gmd demo $(ARGS)

install: .venv/.runs

test: .venv/.develops
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

test-windows:
	.ci/wine -X utf8 -m pytest -q $(ARGS)

lint: .venv/.develops
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.develops
	$(BIN)/python -m tests.benchmarks $(ARGS)

soak: .venv/.develops
	$(BIN)/pytest -q -n auto --dist worksteal -m soak
	$(BIN)/python -m tests.soak $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gmd needs Python 3.11 or newer; try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.runs: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.develops: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.runs
