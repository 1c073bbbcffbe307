PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CATALOGUE := schocken_site/locale/de/LC_MESSAGES/django.po

.PHONY: install run test test-slow test-postgresql lint lint-js bench openapi lock check-lock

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

PYTEST := $(BIN)/pytest --dist worksteal
SLOW := browser or processes or fuzzing

# Other programs are hidden, so that no test here comes to need one.
test: $(VENV)/installed-dev
	PATH="$(abspath $(BIN))" $(PYTEST) -n auto --maxprocesses 8 -m "not ($(SLOW))" $(ARGS)

# Three at a time, because these tests often wait. POSTGRESQL_WITH can name another PYTHON and VENV.
test-slow: $(VENV)/installed-dev
	$(PYTEST) -n 3 -m "$(SLOW)"
	$(MAKE) test-postgresql $(POSTGRESQL_WITH)

test-postgresql: $(VENV)/installed-dev
	TEST_DATABASE=postgresql $(PYTEST) -n 3 -m "not (browser or processes)" \
		--ignore tests/access --ignore tests/games/odds $(ARGS)

lint openapi: export SCHOCKEN_DATA_DIR = $(abspath $(VENV))/lint-data
lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check --quiet clubs games leagues schocken_site
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/schocken makemigrations --check --dry-run

node_modules: package.json package-lock.json
	npm ci --no-audit --no-fund
	touch $@

lint-js: node_modules $(VENV)/installed-dev
	npm run lint
	npm run types
	VENV=$(VENV) npm test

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
