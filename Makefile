# nbs/contributing.ipynb says what each target is for.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint .ci/constraints.txt --editable
# Not pyproject.toml: it lists none, and every export touches it.
REQUIREMENTS := settings.ini setup.py .ci/constraints.txt
# Notebooks run side by side, so each gets one thread.
ONE_THREAD := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1
STRICT := PYTHONWARNINGS=error::RuntimeWarning PYTHONPATH="$(CURDIR)/.ci/strict"
PROFILE := IPYTHONDIR="$(CURDIR)/.ci/ipython"
NBS := nbs
BENCHMARKS := $(wildcard nbs/benchmarks/*.ipynb)

.PHONY: lab test test-all test-3.15 export readme format lint coverage test-browser test-packaging
.PHONY: test-seeds docs test-site benchmarks lock

lab: $(VENV)/has-notebooks
	$(BIN)/jupyter-lab --allow-root --ServerApp.root_dir=$(NBS) \
		--LabApp.default_url=/lab/tree/course/00_reading_guide.ipynb $(LAB_FLAGS)

test: $(VENV)/has-notebooks
	$(ONE_THREAD) $(STRICT) $(PROFILE) $(BIN)/python .ci/test_notebooks.py $(NBS) --flags "$(FLAGS)"

test-all:
	$(MAKE) test FLAGS=sweep

# .python-version says 3.14 only because CatBoost, a peer in the benchmarks, has no build for 3.15.
test-3.15:
	$(MAKE) test PYTHON=python3.15 VENV=build/python3.15

export: $(VENV)/has-notebooks readme
	$(BIN)/nbdev-export
	$(BIN)/python .ci/strip_widgets.py
	$(BIN)/nbdev-clean

readme: $(VENV)/has-notebooks
	$(BIN)/python .ci/readme.py

format: $(VENV)/has-dev
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format

lint: $(VENV)/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/python .ci/check_export.py

coverage: $(VENV)/has-dev
	$(BIN)/coverage erase
	$(ONE_THREAD) $(PROFILE) $(BIN)/coverage run .ci/test_modules.py
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

test-browser: $(VENV)/has-dev
	$(ONE_THREAD) $(BIN)/python .ci/test_browser.py

test-seeds: $(VENV)/has-notebooks
	$(ONE_THREAD) $(BIN)/python .ci/test_seeds.py $(or $(SEED_SHIFT),1)

test-site: $(VENV)/has-dev
	$(BIN)/python .ci/test_site.py

test-packaging: $(VENV)/has-dev
	$(BIN)/python .ci/test_packaging.py

# Without Quarto on PATH, nbdev would try to install it with sudo.
docs: $(VENV)/has-notebooks
	@command -v quarto >/dev/null || { echo "make docs needs Quarto: https://quarto.org"; exit 1; }
	$(BIN)/nbdev_test nbs/reference.ipynb --save
	$(BIN)/nbdev-clean --fname nbs/reference.ipynb
	PYTHONPATH="$(CURDIR)/.ci" $(BIN)/nbdev-docs

# One notebook at a time, with every core.
benchmarks: $(VENV)/has-benchmarks
	@Rscript -e 'library(flexmix)' >/dev/null || { echo "make benchmarks needs R and flexmix"; exit 1; }
	for notebook in $(BENCHMARKS); do \
		$(BIN)/jupyter-execute --inplace $$notebook && \
		$(BIN)/nbdev-clean --fname $$notebook || exit 1; \
	done

lock:
	$(PYTHON) -m venv --clear --upgrade-deps build/lock
	build/lock/bin/python -m pip install --quiet --editable ".[notebooks,dev]" --only-final :all:
	build/lock/bin/python -m pip freeze --exclude-editable > .ci/constraints.txt

$(VENV)/has-notebooks: $(REQUIREMENTS)
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.14 or later is needed: make PYTHON=..." if sys.version_info < (3, 14) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) ".[notebooks]"
	touch $@

$(VENV)/has-dev $(VENV)/has-benchmarks: $(VENV)/has-%: $(VENV)/has-notebooks
	$(INSTALL) ".[notebooks,$*]"
	touch $@
