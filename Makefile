PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint

run: .venv/for-running
	@$(BIN)/aoc run 2021 11

test: .venv/for-testing
	$(BIN)/pytest -q -n auto

lint: .venv/for-testing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 framework/sleigh/system
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/for-running: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/for-testing: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@ .venv/for-running
