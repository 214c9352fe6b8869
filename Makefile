PYTHON ?= python3
BIN := .venv/bin
# Test processes. Two cores carry three, since many window tests only wait for the game.
JOBS ?= 3

# prismatoid, which gives speech, has no wheel below glibc 2.34, and needs C++23 to compile.
OLD_GLIBC = $(shell getconf GNU_LIBC_VERSION 2>/dev/null | grep -E ' 2\.([12]?[0-9]|3[0-3])$$')

.PHONY: run quick test lint format bench desktops blender three-vrm mtoon dist wine system-packages

run: .venv/run
	$(BIN)/python main.py $(ARGS)

quick: lint
	$(BIN)/pytest --numprocesses auto --dist worksteal -m "not (graphics or build or network)" $(ARGS)

test: lint system-packages
	$(BIN)/pytest --numprocesses $(JOBS) --dist loadgroup $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: .venv/dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

bench: .venv/bench system-packages
	@sh .ci/system-packages f3d
	$(BIN)/python -m tests.benchmarks $(ARGS)

desktops: .venv/dev system-packages
	@sh .ci/system-packages xfwm4 i3-wm weston xwayland dbus
	$(BIN)/python -m tests.desktops $(ARGS)

blender: .venv/dev
	@sh .ci/system-packages blender python3-numpy
	@mkdir -p build
	$(BIN)/python -m tests.proofs.blender build/blender.png

three-vrm: .venv/dev
	@sh .ci/system-packages chromium
	@mkdir -p build
	$(BIN)/python -m tests.proofs.three_vrm build/three-vrm.png $(ARGS)

mtoon: .venv/dev
	@sh .ci/system-packages chromium
	@mkdir -p build
	$(BIN)/python -m tests.proofs.mtoon build/mtoon.png $(ARGS)

dist: .venv/dev
	PIP_QUIET=1 $(BIN)/python setup.py --quiet bdist_apps $(ARGS)
	@ls -l dist

wine: .venv/dev system-packages
	@sh .ci/system-packages wine wine64
	$(BIN)/pytest tests/release/under_wine.py $(ARGS)

system-packages:
	@sh .ci/system-packages

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit(\
		"Python 3.11 to 3.14 is needed. Name one with: make $(MAKECMDGOALS) PYTHON=python3.13")'
	$(PYTHON) -m venv .venv || { sh .ci/system-packages python3-venv && $(PYTHON) -m venv .venv; }

.venv/run: requirements.txt | $(BIN)/pip
	$(if $(OLD_GLIBC),@echo "Installing without speech: it needs glibc 2.34 and this is $(OLD_GLIBC).")
	@$(if $(OLD_GLIBC),grep -v prismatoid,cat) requirements.txt > .venv/requirements.txt
	$(BIN)/pip install --quiet -r .venv/requirements.txt
	@touch $@

.venv/dev: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@

.venv/bench: .venv/dev
	$(BIN)/pip install --quiet --editable ".[bench]"
	@touch $@
