PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test system-packages

run: .venv/run
	$(BIN)/python main.py $(ARGS)

test: .venv/dev system-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

system-packages:
	@sh .ci/system-packages

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements.txt
	@touch $@

.venv/dev .venv/bench: .venv/%: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@
