# Every target does its own set-up: in .venv, or in the active conda environment from environment.yml.

ifeq ($(notdir $(CONDA_PREFIX)),fusion-workbench)
ENV := $(CONDA_PREFIX)
else
ENV := .venv
endif

PYTHON ?= python3
BIN := $(ENV)/bin
# Python files are installed as editable, so only these call for a new installation.
INSTALLED_FROM := pyproject.toml setup.py $(wildcard workbench/runtime/native/*.[ch])

OLDEST_PYTHON ?= $(shell sed -n 's/^requires-python = ">=\(.*\)"/\1/p' pyproject.toml)
NEWEST_PYTHON ?= 3.15

PYTEST := -m pytest -n 2 --dist worksteal

.PHONY: test test-all test-versions test-oldest test-newest test-environment pytest lint demo benchmark

test: lint pytest

test-all: lint
	"$(BIN)/python" $(PYTEST)

test-versions: test-oldest test-newest

test-oldest: INTERPRETER = $(OLDEST_PYTHON)
test-oldest: RESOLUTION = lowest-direct
test-newest: INTERPRETER = $(NEWEST_PYTHON)
test-newest: RESOLUTION = highest

# Installed afresh each time, since what is newest changes. Only wheels: old sources seldom build with today's tools.
test-oldest test-newest: test-%: | $(BIN)/uv
	"$(BIN)/uv" venv --clear --python "$(INTERPRETER)" .venv-$*
	"$(BIN)/uv" pip install --python .venv-$* --resolution $(RESOLUTION) --only-binary :all: \
		--requirements pyproject.toml --extra pytest
	"$(BIN)/uv" pip install --python .venv-$* --no-deps --editable .
	.venv-$*/bin/python $(PYTEST) -m "not sweep"

test-environment: $(ENV)/.installed-test

pytest: $(ENV)/.collected
	"$(BIN)/python" $(PYTEST) -m "not sweep"

lint: test-environment
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

# WORKLOAD names a program of the suite, or is file.py:function.
demo: $(ENV)/.installed
	"$(BIN)/workbench" run fusion_search $(if $(WORKLOAD),-p workload "$$WORKLOAD")

benchmark: $(ENV)/.installed-peers
	MALLOC_ARENA_MAX=1 "$(BIN)/workbench" run peers

# The pip that ships with Python 3.11 takes twice as long to resolve the dependencies.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or later is needed. Name one with: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv --upgrade-deps "$(ENV)"

$(BIN)/uv: | $(BIN)/pip
	"$(BIN)/python" -m pip install --disable-pip-version-check uv

# pip compiles no bytecode for an editable installation, and every first call would pay for that.
$(ENV)/.installed: $(INSTALLED_FROM) | $(BIN)/pip
	"$(BIN)/python" -m pip install --disable-pip-version-check --editable .
	"$(BIN)/python" -m compileall -q workbench
	touch "$@"

# The stem is the name of an extra.
$(ENV)/.installed-%: $(INSTALLED_FROM) | $(BIN)/pip
	"$(BIN)/python" -m pip install --disable-pip-version-check --editable ".[$*]"
	"$(BIN)/python" -m compileall -q workbench
	touch "$@" "$(ENV)/.installed"

# One process compiles what the tests import, or each worker would. The real run reports any error.
$(ENV)/.collected: $(ENV)/.installed-test
	"$(BIN)/python" -m pytest --collect-only >/dev/null || true
	touch "$@"
