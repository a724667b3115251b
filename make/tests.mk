# make test, and its longer relatives. ONLY='pattern*' picks tests by name.

.PHONY: test unit-tests system-tests script-tests coverage soak
ONLY :=
export ONLY

# With ONLY, each program notes here that it has such a test.
export ONLY_FOUND := $(BUILD)/only-found
$(if $(ONLY),$(shell rm -f $(ONLY_FOUND)))
require_match = @[ -z "$$ONLY" ] || [ -e $(ONLY_FOUND) ] || \
    { echo "No test has a name like '$$ONLY'." >&2; exit 1; }

# Each run's report is printed whole, however many go at once.
run_quietly = report=$$($1 2>&1); status=$$?; echo "$$report"; exit $$status

# Unit tests: the firmware's own sources, natively, once for each display.
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
unit.CFLAGS = $(SANITIZERS) -DBUILD_FOLDER='"$(BUILD)"'
unit-solver.CFLAGS = $(SANITIZERS) -DWIDE_BOUNDS \
                     -DGAMES_FILE='"unit/games.def"'
UNIT_DISPLAYS := lcd-parallel matrix leds oled-spi
UNIT_COMMON := $(PORTABLE_SOURCES) firmware/display/blink.c firmware/display/explanation.c \
               tools/simulator/max7219_model.c tools/simulator/hd44780_model.c \
               $(addprefix host-tests/,unit/native.c unit/app_test.c unit/monkey_test.c support/pupil.c \
                 support/suite.c support/shell.c \
                 support/oracle.c support/duel.c support/monkey_lines.c)
COURSE_TESTS := host-tests/unit/course_test.c host-tests/unit/pupil_test.c
UNIT_FOR_LEDS := host-tests/unit/leds_test.c $(COURSE_TESTS)
UNIT_FOR_LCD := $(filter-out $(UNIT_FOR_LEDS) %/matrix_test.c %/pixels_test.c %/pixel_pictures_test.c %/definitions_test.c \
                  %/report_test.c %/classifier_test.c,$(wildcard host-tests/unit/*_test.c))
lcd-parallel.UNIT := $(UNIT_FOR_LCD) host-tests/unit/with_lcd.c $(COURSE_TESTS)
matrix.UNIT := $(UNIT_FOR_LEDS) host-tests/unit/with_matrix.c host-tests/unit/matrix_test.c
oled-spi.UNIT := host-tests/unit/course_test.c host-tests/unit/pixels_test.c host-tests/unit/pixel_pictures_test.c host-tests/unit/with_pixels.c
leds.UNIT := $(UNIT_FOR_LEDS) host-tests/unit/with_leds.c

$(BUILD)/unit/%: LIBS = $(SANITIZERS) -lcmocka -lm
$(BUILD)/unit/fiammiferi-table: $(call objects,unit-solver,$(TABLE_SOURCES))
	$(link_for_host)
$(BUILD)/unit/make-catalog: $(call objects,unit-solver,$(CATALOG_SOURCES))
	$(link_for_host)
$(BUILD)/unit/test-definitions: $(call objects,unit-solver,$(REPORT_SOURCES) \
        tools/solver/definitions.c host-tests/support/suite.c \
        host-tests/unit/classifier_test.c \
        host-tests/unit/definitions_test.c host-tests/unit/report_test.c)
	$(link_for_host)

$(BUILD)/unit/make-texts: $(call objects,unit-solver,$(TEXTS_SOURCES))
	$(link_for_host)

$(BUILD)/unit/catalog-%.c: $(BUILD)/unit/make-catalog
	$(Q)$< $(SHOWS.$*) >$@
$(BUILD)/unit/texts-%.c: $(BUILD)/unit/make-texts $(LANGUAGE_FILES)
	$(Q)$(call pack_texts,$<,$(USUAL_LANGUAGES),$* $(if $(filter lcd-%,$*),lcd-i2c) console key-ladder battery) >$@

define unit_rules
$(BUILD)/unit/test-$1: $(call objects,unit,$(UNIT_COMMON) $($1.UNIT) \
        $(patsubst %,firmware/%.c,$(filter display/%,$(FILES.$1))) \
        $(BUILD)/unit/catalog-$1.c $(BUILD)/unit/texts-$1.c) \
        | $(BUILD)/unit/fiammiferi-table
	$$(link_for_host)
endef
$(foreach display,$(UNIT_DISPLAYS),$(eval $(call unit_rules,$(display))))

UNIT_RUNS := $(addprefix unit-test-,$(UNIT_DISPLAYS) definitions)
$(UNIT_RUNS): unit-test-%: $(BUILD)/unit/test-%
	@$(call run_quietly,$<)
	$(if $(filter $@,$(MAKECMDGOALS)),$(require_match))
unit-tests: $(UNIT_RUNS) ## only the native tests
	$(if $(filter test,$(MAKECMDGOALS)),,$(require_match))

# System tests: each board's real image, on its virtual board.
$(BUILD)/system-tests: LIBS = $(SIM_LIBS) -lcmocka -lutil
$(BUILD)/system-tests: $(DRIVE_OBJECTS) $(BUILD)/host/descriptions/joystick.o $(call objects,sim, \
        $(wildcard host-tests/system/*.c) \
        $(addprefix host-tests/support/,suite.c shell.c monkey_lines.c))
	$(link_for_host)

# Debian's own optiboot image runs past the end of the flash, so it is built here.
ARDUINO_CORE ?= /usr/share/arduino/hardware/arduino/avr
export ARDUINO_CORE
OPTIBOOTS := $(addprefix $(BUILD)/optiboot,.hex -38400.hex -328pb.hex -168.hex -blinking.hex)
$(OPTIBOOTS): BLINKS := 0
$(OPTIBOOTS): START := 0x7e00
# As sold, it blinks. With this compiler it then needs more room.
$(BUILD)/optiboot-blinking.hex: BLINKS := 3
$(BUILD)/optiboot-blinking.hex: START := 0x7c00
$(OPTIBOOTS): VARIANT := -DF_CPU=16000000L -DBAUD_RATE=115200
$(BUILD)/optiboot-38400.hex: VARIANT := -DF_CPU=8000000L -DBAUD_RATE=38400
$(BUILD)/optiboot-328pb.hex: VARIANT += -include host-tests/system/atmega328pb.h
$(BUILD)/optiboot-168.hex: VARIANT += -include host-tests/web/atmega168.h
$(OPTIBOOTS): $(ARDUINO_CORE)/bootloaders/optiboot/optiboot.c
	@mkdir -p $(@D)
	$(Q)avr-gcc -mmcu=atmega328p $(VARIANT) \
	    -DLED_START_FLASHES=$(BLINKS) -Os -w -fno-inline-small-functions \
	    -fno-split-wide-types -nostartfiles -nostdlib -Wl,--relax,--gc-sections \
	    -Wl,--section-start=.text=$(START),--section-start=.version=0x7ffe \
	    $< -o $(@:.hex=.elf)
	$(Q)avr-objcopy -O ihex -j .text -j .version $(@:.hex=.elf) $@

# So is the Pro Mini's, which Debian 13 ships at half its proper speed.
$(BUILD)/pro-mini-boot.hex: $(ARDUINO_CORE)/bootloaders/atmega/ATmegaBOOT_168.c
	@mkdir -p $(@D)
	$(Q)avr-gcc -mmcu=atmega328p -DF_CPU=8000000L -DBAUD_RATE=57600 -DDOUBLE_SPEED \
	    '-DMAX_TIME_COUNT=F_CPU>>4' -DNUM_LED_FLASHES=1 -std=gnu89 -Os -w \
	    -Wl,--section-start=.text=0x7800 $< -o $(@:.hex=.elf)
	$(Q)avr-objcopy -O ihex -j .text -j .data $(@:.hex=.elf) $@

# What each board's display should show: its picture code, natively.
panel_of = $(firstword $(filter pixels matrix,$(call of_parts,$1,HAS)) $(filter leds,$1) lcd)
$(BUILD)/%/reference.so: host-tests/system/reference.c $(BUILD)/%/fiammiferi.elf $(BUILD)/compilers/host
	$(call say,$(CC),$@)
	$(Q)$(CC) $(HOST_CFLAGS) -O0 -I$(@D) -shared -fPIC -fvisibility=hidden -ffunction-sections \
	    -Wl,--gc-sections $< web/wasm/panel_$(call panel_of,$($*.PARTS)).c $(@D)/catalog.c $(@D)/texts.c \
	    $(patsubst %,firmware/%.c,$(sort display/font $(filter base/% game/% view/% display/%,$($*.FILES)))) -o $@
system-test-nano-oled: $(BUILD)/sh1106/fiammiferi.hex
system-test-uno-starter: $(BUILD)/joystick/fiammiferi.hex

SYSTEM_RUNS := $(BOARDS:%=system-test-%)
$(SYSTEM_RUNS): system-test-%: $(BUILD)/system-tests $(BUILD)/%/fiammiferi.hex $(BUILD)/%/reference.so \
                               $(OPTIBOOTS) $(BUILD)/pro-mini-boot.hex \
                               $(BUILD)/uno-keypad/fiammiferi.hex
	@$(call run_quietly,$< $*)
	$(if $(filter $@,$(MAKECMDGOALS)),$(require_match))
system-tests: $(SYSTEM_RUNS) ## only those of the images, on virtual boards
	$(if $(filter test,$(MAKECMDGOALS)),,$(require_match))

# Script tests: the make targets and programs, as a user runs them.
SCRIPT_RUNS := $(patsubst host-tests/scripts/%_test.sh,script-test-%, \
                 $(wildcard host-tests/scripts/*_test.sh))
script-test-install: $(BUILD)/system-tests $(OPTIBOOTS) $(BUILD)/pro-mini-boot.hex
$(SCRIPT_RUNS): script-test-%: $(IMAGES) $(BUILD)/fiammiferi-play $(BUILD)/fiammiferi-table
	@$(call run_quietly,host-tests/scripts/$*_test.sh $(BUILD))
script-tests: $(SCRIPT_RUNS) ## only those of the programs and make targets

.PHONY: $(UNIT_RUNS) $(SYSTEM_RUNS) $(SCRIPT_RUNS)

test: system-tests $(if $(ONLY),,script-tests) unit-tests ## test the firmware and the programs
	$(require_match)
	@echo "All tests passed."

soak: export MONKEY_HOURS := 168
soak: ## a simulated week of random use on each board, and 80,000 presses on a ladder
	@$(MAKE) system-tests ONLY='the_monkey*'
	@$(MAKE) system-tests ONLY='no_press_is_lost*'

coverage: ## branch coverage of the portable code; fails below 95%
	@find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	@$(MAKE) -s BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 --coverage' SANITIZERS= \
	    unit-tests >$(BUILD)/coverage.log || { cat $(BUILD)/coverage.log; exit 1; }
	@tools/scripts/coverage.sh $(BUILD)/coverage
