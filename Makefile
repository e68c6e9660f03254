PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench fairness soak kernel-test installer-trial pictures

play: .venv/.play
	$(BIN)/toctoc

test: .venv/.test
	$(BIN)/pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/.test
	$(BIN)/python -m docs.pictures.remake

# The rest take minutes. docs/developing.md says what each needs.
kernel-test: .venv/.test
	.ci/kernel

installer-trial:
	tests/firmware/trial/run.sh

bench: .venv/.test
	$(BIN)/python -m benchmarks

fairness: .venv/.test
	$(BIN)/python -m benchmarks.fairness

soak: .venv/.test
	TOCTOC_SOAK=1 $(BIN)/pytest tests/faults

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.test .venv/.dev: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@ .venv/.play
