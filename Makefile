PYTHON ?= python3
BIN := .venv/bin
# Each of pytest's workers would otherwise compile every test and every day again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --dist worksteal -o tmp_path_retention_policy=failed

.PHONY: run test test-no-fork lint

run: .venv/for-running
	@if $(BIN)/aoc fetch 2021 11 --print > /dev/null 2>&1; then $(BIN)/aoc run 2021 11; \
	else $(BIN)/aoc run 2021 11 --input demo/octopuses.txt; fi
	@echo
	@echo "Next, see why a day that passes its example is wrong:"
	@echo "  $(BIN)/aoc shrink --generated demo/solutions/y2023/day01.py"

test: .venv/for-testing
	$(PYTEST) $(if $(AOC_NO_FORK),,-m "not no_fork")

test-no-fork: .venv/for-testing
	$(PYTEST) -m no_fork

lint: .venv/for-testing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 framework/sleigh/system
	$(BIN)/lint-imports

$(BIN)/pip:
	@echo "Making .venv ..."
	@$(PYTHON) -m venv .venv

.venv/for-running: pyproject.toml | $(BIN)/pip
	@echo "Installing Sleigh, which takes a moment the first time ..."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/for-testing: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@ .venv/for-running
