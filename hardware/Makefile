# Rebuilds the pictures, the label and the files to print, and checks the enclosure.
# Needs OpenSCAD, and xvfb-run where there is no display. `pcb` needs KiCad 9, and `spice` ngspice.
PYTHON ?= python3
VENV := ../.venv-hardware
READY := $(VENV)/.ready
TABLEBOX := ../.venv/bin/tablebox
PCB := pcb/tablebox.kicad_pcb
SCHEMATIC := pcb/tablebox.kicad_sch
STRICT := --severity-all --exit-code-violations
SCAD := $(wildcard enclosure/*.scad)
RENDER := $(if $(DISPLAY),,$(if $(shell command -v xvfb-run),xvfb-run -a)) openscad --quiet --colorscheme Tomorrow

.PHONY: all drawings stl pictures board check check-variants pcb spice lint
.DELETE_ON_ERROR:

all: drawings check stl pictures board

drawings: $(READY)
	$(VENV)/bin/python wiring/draw.py
	$(VENV)/bin/python label/draw.py
	$(VENV)/bin/python starter/draw_lid.py
	$(VENV)/bin/python starter/draw_leads.py
	$(VENV)/bin/python starter/draw_breadboard.py

check: $(READY)
	$(VENV)/bin/python enclosure/check.py

# Shows that the sizes really are parameters, and that the check notices a box that is too small.
check-variants: $(READY)
	$(VENV)/bin/python enclosure/check.py 'pi_model="zero"'
	$(VENV)/bin/python enclosure/check.py button_bezel=34 button_hole=28 button_depth=50 button_rise=8 \
		button_margin=12 'oled_picture=[29.5,14.7]' 'oled_glass=[34.5,23,2]' 'oled_board=[35.5,33.5]' 'oled_holes=[30.5,28.5]'
	$(VENV)/bin/python enclosure/check.py size=250 button_bezel=80 button_peg_spacing=44 lid=6
	$(VENV)/bin/python enclosure/check.py size=170 | grep FAULT

stl: $(foreach part,shell base pod strap,build/$(part).stl)

build/%.stl: $(SCAD)
	mkdir -p build
	openscad --quiet -D 'part="print_$*"' -o $@ enclosure/enclosure.scad

pictures: ../docs/img/enclosure.png ../docs/img/enclosure-open.png

../docs/img/enclosure.png: $(SCAD)
	$(RENDER) --imgsize 1100,800 --camera 0,0,28,48,0,20,660 -o $@ enclosure/enclosure.scad

../docs/img/enclosure-open.png: $(SCAD)
	$(RENDER) --imgsize 1400,740 --camera 8,0,20,20,0,0,720 -D 'part="open"' -o $@ enclosure/enclosure.scad

# Warnings fail too. The old Gerbers go first, so that a board that fails leaves none to order.
pcb:
	rm -rf build/pcb
	mkdir -p build/pcb/gerbers
	kicad-cli sch erc $(STRICT) -o build/pcb/erc.txt $(SCHEMATIC) || { cat build/pcb/erc.txt; exit 1; }
	kicad-cli pcb drc $(STRICT) --schematic-parity -o build/pcb/drc.txt $(PCB) \
		|| { cat build/pcb/drc.txt; exit 1; }
	kicad-cli pcb export gerbers --subtract-soldermask --use-drill-file-origin -o build/pcb/gerbers/ \
		--layers F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts $(PCB)
	kicad-cli pcb export drill --excellon-separate-th --drill-origin plot -o build/pcb/gerbers/ $(PCB)
	cd build/pcb/gerbers && $(PYTHON) -m zipfile --create ../gerbers.zip *
	kicad-cli sch export pdf --exclude-drawing-sheet -o build/pcb/schematic.pdf $(SCHEMATIC)
	kicad-cli pcb render --width 1100 --height 960 -o ../docs/img/circuit-board.png $(PCB) >/dev/null

spice:
	../.venv/bin/python pcb/simulate.py

lint:
	shellcheck -x install.sh ../firmware/tablebox/card/system/*.sh \
		../firmware/tablebox/card/system/tablebox checks/*.sh checks/in_root/*.sh \
		../tests/appliance/build_card ../tests/appliance/guest/init ../tests/kernel/build_kernel

board:
	$(TABLEBOX) board print -o board.pdf

$(READY): requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@
