PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip
PYTEST := $(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4 --dist worksteal
IMAGE := dist/toctoc-pi.img

# The tests start Python many times, which takes twice as long if it may keep no bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-slow lint pictures archive wheel windows image lock
.PHONY: kernel-test installer-trial image-trial bench fairness soak

play: .venv/.play
	$(BIN)/toctoc

test: .venv/.test
	$(PYTEST) -m "not slow"

test-slow: .venv/.test
	$(PYTEST) -m slow

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/.test
	$(BIN)/python -m docs.pictures.remake

archive:
	bash firmware/archive.sh dist/toctoc-pi.tar.gz

# setuptools would add whatever an earlier build left in build/lib.
wheel: .venv/.dev
	rm -rf build/lib dist/*.whl
	$(BIN)/uv build --quiet --wheel --python .venv --out-dir dist

windows: wheel
	$(BIN)/python -m release.windows dist/*.whl dist/toctoc-windows.zip

# It needs no .venv, which sudo would leave as root's.
image:
	$(if $(BASE),,$(error Name the official image: sudo make image BASE=raspios-lite.img.xz))
	$(PYTHON) -B -m firmware.image "$(BASE)" "$(IMAGE)" $(if $(URL),--url "$(URL)")

lock: .venv/.dev
	bash firmware/lock/make.sh

# The rest take minutes. docs/hacking.md says what each needs.
kernel-test: .venv/.test
	.ci/kernel

installer-trial:
	bash tests/firmware/trial/run.sh

image-trial: .venv/.test
	$(BIN)/python -B -m tests.firmware.trial.card $(PARTS)

bench: .venv/.dev
	$(BIN)/python -m benchmarks

fairness: .venv/.test
	$(BIN)/python -m benchmarks.fairness

soak: .venv/.test
	TOCTOC_SOAK=1 $(PYTEST) -rP --show-capture=stdout tests/faults

$(BIN)/python:
	$(PYTHON) -m venv .venv

# pygame and pygame-ce install to the same folder, so where there is pygame, both go first.
define install
@if $(PIP) show pygame >/dev/null 2>&1; then $(PIP) uninstall -qq --yes pygame pygame-ce; fi
$(PIP) install --quiet --editable $(1)
endef

.venv/.play: pyproject.toml | $(BIN)/python
	$(call install,.)
	touch $@

.venv/.test .venv/.dev: .venv/.%: pyproject.toml | $(BIN)/python
	$(call install,'.[$*]')
	touch $@ .venv/.test .venv/.play
