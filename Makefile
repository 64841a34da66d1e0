PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test check

install: .venv/installed
	@$(BIN)/python -c "import weasyprint" >/dev/null 2>&1 || sh scripts/install_pango.sh

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/audit demo

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

check: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
