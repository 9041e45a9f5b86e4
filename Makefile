PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
PACKAGES := indexer search ui training eval

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/scopelens demo

test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

# mypy and import-linter need the folders inside the package, so they get a tree of links.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/links && mkdir -p build/links/scopelens
	ln -s $(addprefix ../../../,$(wildcard scopelens/*) $(PACKAGES)) build/links/scopelens
	cd build/links && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../mypy -p scopelens
	cd build/links && ../../$(BIN)/lint-imports --config ../../pyproject.toml --no-cache

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --no-compile -e ".[dev]"
	touch $@
