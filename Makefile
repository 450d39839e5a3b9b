PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test test-slow lint screens test-kernel test-appliance test-arm test-windows test-versions bench balance soak mutants image hardware words clips hear-clips rgb565

run test:
	$(PYTHON) tools/dev.py $@

test-slow:
	$(PYTHON) tools/dev.py test -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

# Draws every screen into build/screens. To accept the changes: make screens RENEW=1
screens: $(READY)
	$(BIN)/python -m tests.pictures $(if $(RENEW),--renew) $(ONLY)

test-kernel: .venv/.pi-ready
	GPIO_RIG_TIMEOUT=1400 tests/kernel/rig $(BIN)/python -m tests.kernel.check
	tests/kernel/rig $(BIN)/python -m tests.kernel.screen

# These two need root and a network. For some trials only: make test-appliance TRIALS="games pi5"
test-appliance: $(READY)
	$(BIN)/python -m tests.appliance $(TRIALS)

test-arm:
	hardware/checks/try_arm.sh

test-windows:
	tests/windows/run

test-versions: $(READY)
	tests/versions

# For some rows only: make bench ROWS="bytes start", or make soak ROWS=family
bench: $(READY)
	$(BIN)/python -m benchmarks $(ROWS)

balance: $(READY)
	$(BIN)/python -m benchmarks.gobbit_balance
	$(BIN)/python -m benchmarks.tricks
	$(BIN)/python -m benchmarks.help_balance
	$(BIN)/python -m benchmarks.first_game
	$(BIN)/python -m benchmarks.circus_balance
	$(BIN)/python -m benchmarks.new_boards

soak: .venv/.pi-ready
	$(BIN)/python -m benchmarks --soak $(ROWS)

mutants: $(READY)
	$(PYTHON) -m venv .venv-mutants
	.venv-mutants/bin/pip install --quiet --disable-pip-version-check 'cosmic-ray>=8.4,<9'
	.venv-mutants/bin/python tools/mutants.py $(BIN)/python $(if $(COUNT),--count $(COUNT))

# After changing convert.c. It needs Debian's gcc for both processors.
rgb565:
	cd firmware/tablebox/devices/rgb565 && for machine in aarch64 x86_64; do \
	    $$machine-linux-gnu-gcc -O3 -Wall -Wextra -ffreestanding -nostdlib -shared -fPIC -s \
	        -Wl,--build-id=none -o linux-$$machine.so convert.c || exit; done

# After changing any words. For a new language: make words NEW=de
words: $(READY)
	$(BIN)/python -m tools.words $(NEW)

# Both need the tools that docs/sound.md lists.
clips: .venv-clips/.ready
	PYTHONPATH=firmware .venv-clips/bin/python -m tools.clips.make

hear-clips: .venv-clips/.ready
	.venv-clips/bin/pip install --quiet --disable-pip-version-check -r tools/clips/hearing-requirements.txt
	PYTHONPATH=firmware .venv-clips/bin/python -m tools.clips.hear

.venv-clips/.ready: tools/clips/requirements.txt
	$(PYTHON) -m venv .venv-clips
	.venv-clips/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

# A copy of an official image, with the box on it: make image IMAGE=raspios-lite.img.xz
image: $(READY)
	$(BIN)/python -m tools.image $(if $(IMAGE),"$(IMAGE)")

hardware: $(READY)
	$(MAKE) -C hardware

$(READY): pyproject.toml firmware/tablebox/__init__.py
	$(PYTHON) tools/dev.py set-up

.venv/.pi-ready: $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[pi,rpigpio]'
	touch $@
