PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CATALOGUE := schocken_site/locale/de/LC_MESSAGES/django.po
CORE_TESTS := tests/clubs tests/games tests/leagues/events tests/leagues/settlement \
	tests/test_openapi.py tests/test_query_counts.py tests/test_translations.py

.PHONY: install run test test-processes test-fast lint bench openapi lock check-lock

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

# The locks hold versions only, so they install from any index.
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock: $(VENV)/installed-dev
	$(COMPILE) pyproject.toml --extra dev -o requirements-dev.lock
	$(COMPILE) pyproject.toml -c requirements-dev.lock -o requirements.lock
	$(MAKE) check-lock

# Fails if a platform that the README names would need a compiler. http-ece is pure Python.
PLATFORMS := x86_64-manylinux_2_36 aarch64-manylinux_2_36 x86_64-apple-darwin \
	aarch64-apple-darwin x86_64-pc-windows-msvc
check-lock: $(VENV)/installed-dev
	for platform in $(PLATFORMS); do for python in 3.11 3.12 3.13 3.14; do \
		$(BIN)/uv pip compile --quiet requirements.lock --python-platform $$platform \
			--python-version $$python --only-binary :all: --no-binary http-ece >/dev/null || exit 1; \
	done; done
