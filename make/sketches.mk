# make sketches: each board as a folder for the Arduino IDE and PlatformIO.

.PHONY: sketches sketch-test

# The IDE's flags are fixed, and make the code about 2 KB larger. These boards
# make room by leaving the console out. The Arduboy has none, and gives up the
# table's piles of 8 and 9.
SKETCHES_WITHOUT_CONSOLE := uno-keypad uno-starter nano-lcd
arduboy.SKETCH_SHOWS := 5 7

# A sketch is described like any board, under the name ide/<board>.
define sketch_rules
ide/$1.PARTS := $(if $(filter $1,$(SKETCHES_WITHOUT_CONSOLE)), \
                  $(patsubst console,no-console,$($1.PARTS)),$($1.PARTS))
ide/$1.SHOWS := $(or $($1.SKETCH_SHOWS),$($1.SHOWS))
ide/$1.MCU := $($1.MCU)
ide/$1.HZ := $($1.HZ)
ide/$1.FILES := $(COMMON_FILES) $$(call of_parts,$$(ide/$1.PARTS),FILES)
$(addprefix $(BUILD)/ide/$1/,$(GENERATED)): B := ide/$1
$(addprefix $(BUILD)/ide/$1/,$(GENERATED)): boards/$1/board.mk
endef
$(foreach board,$(BOARDS),$(eval $(call sketch_rules,$(board))))

SKETCHES := $(BOARDS:%=$(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino)
SKETCH_INPUTS := $(wildcard firmware/*.def firmware/*/*.* boards/*.h boards/*/board.h tools/sketch/*)

$(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino: $(addprefix $(BUILD)/ide/%/,$(GENERATED)) \
                                               $(SKETCH_INPUTS) | $(BUILD)/compilers/avr
	$(call say,sketch,$(@D))
	$(Q)MCU=$($*.MCU) HZ=$($*.HZ) SHOWS='$(ide/$*.SHOWS)' \
	    CONSOLE='$(if $(filter console,$(ide/$*.PARTS)),the serial console at 9600 baud,no serial console)' \
	    $(foreach field,IDE_BOARD IDE_NOTE PLATFORMIO,$(field)='$(call arduino,$*,$(field))') \
	    tools/sketch/make_sketch.sh $* $(@D) $(<D) $(ide/$*.FILES:%=firmware/%.c)

sketches: $(SKETCHES) ## write a folder for the Arduino IDE, for each board
	@echo $(BUILD)/sketches

# The test builds each as the IDE does, and plays it on its virtual board. The
# IDE's avr-gcc is 7.3, which Debian has never had, so the test uses one from
# either side of it, and each must leave 2% of the flash free.
SKETCH_COMPILERS := new old
old.SKETCH_PATH := $$TOOLCHAINS/avr-gcc-$(OLD_AVR_SUITE)/usr/bin:

define sketch_test_rules
$(BUILD)/ide-$1/%/fiammiferi.hex: $(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino $(BUILD)/compilers/avr
	$(if $(filter old,$1),@[ -d "$$$$TOOLCHAINS/avr-gcc-$(OLD_AVR_SUITE)" ] || \
	    { echo "avr-gcc 5.4 is missing: run make deps sketch-test" >&2; exit 1; })
	$$(Q)PATH="$$($1.SKETCH_PATH)$$$$PATH" host-tests/sketches/build.sh $$< $$(call arduino,$$*,FQBN) $$(@D)
	@tools/scripts/size.sh ide-$1/$$* $$(@:.hex=.elf) $$$$(($$(call arduino,$$*,FLASH) * 98 / 100))

$(BOARDS:%=sketch-test-$1-%): sketch-test-$1-%: $(BUILD)/sketch-tests $(BUILD)/ide-$1/%/fiammiferi.hex \
                                                $(BUILD)/uno-keypad/fiammiferi.hex
	@$$(call run_quietly,$$< ide/$$* ide-$1/$$*)
endef
$(foreach compiler,$(SKETCH_COMPILERS),$(eval $(call sketch_test_rules,$(compiler))))

$(BUILD)/sketch-tests: LIBS = $(SIM_LIBS) -lcmocka
$(BUILD)/sketch-tests: $(DRIVE_OBJECTS) $(BOARDS:%=$(BUILD)/host/descriptions/ide/%.o) \
        $(call objects,sim,host-tests/support/suite.c $(addprefix host-tests/system/, \
          main.c screen_reader.c pixel_reader.c games_test.c keys_test.c saves_test.c))
	$(link_for_host)

SKETCH_RUNS := $(foreach compiler,$(SKETCH_COMPILERS),$(BOARDS:%=sketch-test-$(compiler)-%))
.PHONY: $(SKETCH_RUNS)

sketch-test: $(SKETCH_RUNS) $(BUILD)/fiammiferi-play ## build the sketches as the IDE does, and play them
	@host-tests/sketches/user_test.sh $(BUILD)
