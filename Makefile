# nbs/contributing.ipynb says what each target is for.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint .ci/constraints.txt --editable
REQUIREMENTS := settings.ini setup.py pyproject.toml .ci/constraints.txt
# Notebooks run side by side, so each gets one thread.
ONE_THREAD := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1
NBS := nbs
BENCHMARKS := $(wildcard nbs/benchmarks/*.ipynb)

.PHONY: lab test test-pandas-3 export readme format lint coverage test-browser test-packaging
.PHONY: test-seeds docs test-site benchmarks lock

lab: .venv/has-notebooks
	$(BIN)/jupyter-lab --allow-root --ServerApp.root_dir=$(NBS) \
		--LabApp.default_url=/lab/tree/course/00_reading_guide.ipynb $(LAB_FLAGS)

test: .venv/has-notebooks
	$(ONE_THREAD) PYTHONWARNINGS=error::RuntimeWarning $(BIN)/python .ci/test_notebooks.py $(NBS)

# The lock holds pandas 2. Here pandas 3 stands before it on the path, and all else is shared.
test-pandas-3: .venv/has-notebooks
	rm -rf build/pandas-3
	$(BIN)/python -m pip install --quiet --no-deps --target build/pandas-3 "pandas>=3.1,<4"
	PYTHONPATH="$(CURDIR)/build/pandas-3:$(CURDIR)/.ci/strict" $(MAKE) test

export: .venv/has-notebooks readme
	$(BIN)/nbdev-export
	$(BIN)/python .ci/strip_widgets.py
	$(BIN)/nbdev-clean

readme: .venv/has-notebooks
	$(BIN)/python .ci/readme.py

format: .venv/has-dev
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/python .ci/check_export.py

coverage: .venv/has-dev
	$(BIN)/coverage erase
	$(ONE_THREAD) $(BIN)/coverage run .ci/test_modules.py
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

test-browser: .venv/has-dev
	$(ONE_THREAD) $(BIN)/python .ci/test_browser.py

test-seeds: .venv/has-notebooks
	$(ONE_THREAD) $(BIN)/python .ci/test_seeds.py $(or $(SEED_SHIFT),1)

test-site: .venv/has-dev
	$(BIN)/python .ci/test_site.py

test-packaging: .venv/has-dev
	$(BIN)/python .ci/test_packaging.py

# Without Quarto on PATH, nbdev would try to install it with sudo.
docs: .venv/has-notebooks
	@command -v quarto >/dev/null || { echo "make docs needs Quarto: https://quarto.org"; exit 1; }
	$(BIN)/nbdev_test nbs/reference.ipynb --save
	$(BIN)/nbdev-clean --fname nbs/reference.ipynb
	PYTHONPATH="$(CURDIR)/.ci" $(BIN)/nbdev-docs

# One notebook at a time, with every core.
benchmarks: .venv/has-benchmarks
	@Rscript -e 'library(flexmix)' >/dev/null || { echo "make benchmarks needs R and flexmix"; exit 1; }
	for notebook in $(BENCHMARKS); do \
		$(BIN)/jupyter-execute --inplace $$notebook && \
		$(BIN)/nbdev-clean --fname $$notebook || exit 1; \
	done

# Use the oldest Python 3.11 at hand: the newest releases of some packages refuse Debian 12's 3.11.2.
lock:
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/python -m pip install --quiet --editable ".[notebooks,dev]" "pandas<3"
	build/lock/bin/python -m pip freeze --exclude-editable > .ci/constraints.txt

.venv/has-notebooks: $(REQUIREMENTS)
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed: make PYTHON=..." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(INSTALL) ".[notebooks]"
	touch $@

.venv/has-dev .venv/has-benchmarks: .venv/has-%: .venv/has-notebooks
	$(INSTALL) ".[notebooks,$*]"
	touch $@
