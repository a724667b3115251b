# Fiammiferi. `make help` lists the targets; the details are in make/.

VERSION := $(shell cat VERSION)
BOARDS := $(patsubst boards/%/board.mk,%,$(sort $(wildcard boards/*/board.mk)))

# These are set on the command line. Other programs use the same names, so the
# environment counts only where it plainly means us: a board, or a serial port.
BOARD := $(or $(filter $(BOARDS),$(value BOARD)),uno-keypad)
PORT := $(filter /dev/tty% /dev/cu.% /dev/serial/%,$(value PORT))
BUILD := build
GAMES := firmware/games.def
PREFIX := /usr/local
PILES := 3,3,3
PROGRAMMER :=
BAUD :=
AVRDUDE_FLAGS :=
EXTRA :=
LIBS :=

ifneq ($(words $(BOARD)) $(filter $(BOARD),$(BOARDS)),1 $(BOARD))
$(error there is no board '$(BOARD)'; the boards are $(BOARDS))
endif

ifneq ($(words $(BUILD))$(wildcard $(BUILD)/Makefile $(BUILD)/.git),1)
$(error BUILD='$(BUILD)' must name a folder of its own, with no blank in its path)
endif

# What every board has, and which knows no chip.
PORTABLE_SOURCES := $(sort $(wildcard $(patsubst %,firmware/%/*.c, \
                      base game save session view screens console app)))
BUILD_RULES := Makefile VERSION $(wildcard make/*.mk)
DEFINES := -DVERSION='"$(VERSION)"'
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wundef -Wvla -Wformat=2 -Werror

# A line for each step, the full commands with V=1, and nothing under make -s.
Q := $(if $(V),,@)
say = $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),,@printf '  %-8s %s\n' '$1' '$2')

include make/compilers.mk make/deps.mk

# Use every core, unless files are to be removed first, or a programmer shared.
ifneq ($(filter clean fuses,$(MAKECMDGOALS)),)
.NOTPARALLEL:
else ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := image
.PHONY: image images play table flash fuses clean help

include make/parts.mk make/host.mk make/firmware.mk make/sketches.mk make/web.mk
include make/tests.mk make/web_tests.mk
include make/bench.mk make/lint.mk make/pictures.mk make/release.mk

show_size = tools/scripts/size.sh $1 $(BUILD)/$1/fiammiferi.elf $(call arduino,$1,FLASH)

image: $(IMAGE) $(call packages_of,$(BOARD)) ## build BOARD's fiammiferi.hex (the default target)
	@$(call show_size,$(BOARD))

images: $(IMAGES) ## build every board's
	@$(foreach board,$(EDITIONS),$(call show_size,$(board));)

play: $(IMAGE) $(BUILD)/fiammiferi-play ## play BOARD's image in the simulator
	@$(BUILD)/fiammiferi-play --board $(BOARD)

# What the user typed reaches the scripts as data, never as shell text.
export PILES PORT PROGRAMMER BAUD AVRDUDE_FLAGS

table: $(BUILD)/fiammiferi-table ## print the table of PILES=3,3,3
	@$< -- "$$PILES"

flash: $(IMAGE) ## flash BOARD [PORT=/dev/ttyUSB0] [PROGRAMMER=usbasp] [BAUD=] [AVRDUDE_FLAGS=]
	@tools/scripts/flash.sh $(BOARD) $< $($(BOARD).MCU) $(call arduino,$(BOARD),PROTOCOL) \
	    $(call arduino,$(BOARD),BAUDS)

fuses: ## set BOARD's fuses for use without a bootloader; needs PROGRAMMER
	$(if $(call arduino,$(BOARD),FUSES),,$(error $(BOARD) keeps its own fuses))
	@tools/scripts/fuses.sh $($(BOARD).MCU) $(call arduino,$(BOARD),FUSES)

clean: ## remove everything that was built
	rm -rf -- $(NUMBERS) node_modules "$(BUILD)"

help: ## show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-15s %s\n", $$1, $$2 }' \
	    Makefile make/*.mk
	@echo "BOARD is one of: $(BOARDS)"
