PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CATALOGUE := schocken_site/locale/de/LC_MESSAGES/django.po
CORE_TESTS := tests/clubs tests/games tests/leagues/events tests/leagues/settlement \
	tests/test_openapi.py tests/test_query_counts.py tests/test_translations.py

.PHONY: install run test test-processes test-fast lint bench openapi lock

install: $(VENV)/installed

$(VENV)/installed: requirements.lock pyproject.toml $(CATALOGUE)
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r requirements.lock
	$(BIN)/pip install --quiet --no-deps -e .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed requirements-dev.lock
	$(BIN)/pip install --quiet --no-compile -r requirements-dev.lock
	touch $@

run: install
	$(BIN)/schocken serve --demo $(ARGS)

test: $(VENV)/installed-dev
	$(BIN)/pytest -n 3 --dist worksteal -m "not processes" $(ARGS)

test-processes: $(VENV)/installed-dev
	$(BIN)/pytest -n 3 --dist worksteal -m processes $(ARGS)

test-fast: $(VENV)/installed-dev
	$(BIN)/pytest -n 2 --dist worksteal -m "not processes and not browser" $(CORE_TESTS) $(ARGS)

lint openapi: export SCHOCKEN_DATA_DIR = $(abspath $(VENV))/lint-data
lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check --quiet clubs games leagues schocken_site
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/schocken makemigrations --check --dry-run

bench: $(VENV)/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

openapi: $(VENV)/installed-dev
	$(BIN)/schocken spectacular --validate --fail-on-warn --file docs/openapi.yaml

# Needs uv. The locks hold versions only, so they install from any index.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) pyproject.toml --extra dev -o requirements-dev.lock
	$(COMPILE) pyproject.toml -c requirements-dev.lock -o requirements.lock
