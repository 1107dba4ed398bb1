PYTHON ?= python3
BIN := .venv/bin
export PCACHECK_TOOLCHAINS ?= $(CURDIR)/.toolchains

# The shipped adapters that `make test-adapters` installs and tests: a folder name under tests/adapters each.
ADAPTERS ?= sklearn statsmodels torch opencv faiss mlpack spark mlnet r ml_pca linfa tribuo onedal scanpy dask_ml gonum armadillo

.PHONY: audit test test-zoo lint gate test-adapters test-programs test-windows reports benchmarks schemas

audit: .venv/.runtime
	$(BIN)/pcacheck run --exit-zero

test: .venv/.dev
	$(BIN)/python -m compileall -q harness reference
	$(BIN)/pytest -q -n auto --dist worksteal

test-zoo: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal -m zoo

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy benchmarks reports/publish.py
	for file in harness/pcacheck/solvers/adapters/*/adapter.py reports/libraries/*/confirm.py; do \
		$(BIN)/mypy --no-error-summary "$$file" || exit 1; done

gate: .venv/.dev
	$(BIN)/pcacheck run --baseline reports/baseline.yaml

test-adapters: .venv/.dev
	$(BIN)/python reports/publish.py --install-only $(ADAPTERS)
	$(BIN)/pytest -q -m toolchain $(ADAPTERS:%=tests/adapters/test_%.py)

# Bug reports in Rust, Go, C++, Java, JavaScript and R. It needs what each starter needs.
test-programs: .venv/.dev
	$(BIN)/python reports/publish.py --install-only linfa gonum
	$(BIN)/pytest -q -m toolchain tests/adapters/test_programs.py

test-windows: .venv/.runtime
	.ci/windows

reports: .venv/.dev
	$(BIN)/python reports/publish.py

benchmarks: .venv/.dev
	for name in reference commands page flakes margin mutation; do $(BIN)/python benchmarks/$$name.py || exit 1; done
	for set in correct first second third fourth fifth sixth; do $(BIN)/python benchmarks/unseen.py $$set || exit 1; done

schemas: .venv/.runtime
	for kind in case solver baseline report; do $(BIN)/pcacheck schema $$kind > docs/schemas/$$kind.json; done

.venv/.runtime: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: .venv/.runtime
	$(BIN)/pip install --quiet --constraint reports/constraints.txt --editable ".[dev]"
	# pytest's source archive holds junit-10.xsd, the schema that our junit.xml is tested against.
	$(BIN)/pip download --quiet --no-deps --no-binary pytest --dest .venv/sources pytest
	touch $@
