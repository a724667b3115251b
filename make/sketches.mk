# make sketches: each board as a folder for the Arduino IDE and PlatformIO.

.PHONY: sketches sketch-test

# The IDE's flags are fixed, and make the code about 3 KB larger. Every board but
# the Mega makes room by leaving the console out. Those with pixels have none to
# leave out, so their sketches hold the finished image.
SKETCHES_WITH_CONSOLE := $(foreach board,$(BOARDS),$(if $(filter mega,$($(board).ARDUINO)),$(board)))
IMAGE_SKETCHES := $(foreach board,$(BOARDS),$(if $(filter oled-%,$($(board).PARTS)),$(board)))

# A sketch is described like any board, under the name ide/<board>.
define sketch_rules
ide/$1.PARTS := $(if $(filter $1,$(SKETCHES_WITH_CONSOLE) $(IMAGE_SKETCHES)),$($1.PARTS), \
                  $(patsubst console,no-console,$($1.PARTS)))
ide/$1.SHOWS := $($1.SHOWS)
ide/$1.LANGUAGES := $(foreach it,$($1.EDITIONS),$($(it).LANGUAGES))
ide/$1.MCU := $($1.MCU)
ide/$1.HZ := $($1.HZ)
ide/$1.FILES := $(COMMON_FILES) $$(call of_parts,$$(ide/$1.PARTS),FILES)
$(BUILD)/ide/$1/%: B := ide/$1
$(addprefix $(BUILD)/ide/$1/,$(GENERATED)): boards/$1/board.mk
$(BUILD)/sketches/$1/Fiammiferi/Fiammiferi.ino: $(if $(filter $1,$(IMAGE_SKETCHES)), \
    $($1.EDITIONS:%=$(BUILD)/%/fiammiferi.hex),$(addprefix $(BUILD)/ide/$1/,$(GENERATED)))
endef
$(foreach board,$(BOARDS),$(eval $(call sketch_rules,$(board))))

SKETCHES := $(BOARDS:%=$(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino)
SKETCH_INPUTS := $(wildcard firmware/*.def firmware/*/*.* boards/*.h boards/*/board.h tools/sketch/*)

write_sketch = $(if $(filter $*,$(IMAGE_SKETCHES)), \
    tools/sketch/make_image_sketch.sh $* $(@D) $($*.EDITIONS:%=$(BUILD)/%), \
    tools/sketch/make_sketch.sh $* $(@D) $(BUILD)/ide/$* $(ide/$*.FILES:%=firmware/%.c))

$(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino: $(SKETCH_INPUTS) | $(BUILD)/compilers/avr
	$(call say,sketch,$(@D))
	$(Q)MCU=$($*.MCU) HZ=$($*.HZ) SHOWS='$(ide/$*.SHOWS)' \
	    CONSOLE='$(if $(filter console,$(ide/$*.PARTS)),the serial console at 9600 baud,no serial console)' \
	    $(foreach field,IDE_BOARD IDE_NOTE PLATFORMIO,$(field)='$(call arduino,$*,$(field))') $(write_sketch)

sketches: $(SKETCHES) ## write a folder for the Arduino IDE, for each board
	@echo $(BUILD)/sketches

# The test builds each as the IDE does, and plays it on its virtual board. The
# IDE's avr-gcc is 7.3, which Debian has never had, so the test uses one from
# either side of it, and each must leave 2% of the flash free, unless it
# is a finished image, whose size no compiler changes.
SKETCH_COMPILERS := new old
old.SKETCH_PATH := $$TOOLCHAINS/avr-gcc-$(OLD_AVR_SUITE)/usr/bin:

define sketch_test_rules
$(BUILD)/ide-$1/%/fiammiferi.hex: $(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino $(BUILD)/compilers/avr
	$(if $(filter old,$1),@[ -d "$$$$TOOLCHAINS/avr-gcc-$(OLD_AVR_SUITE)" ] || \
	    { echo "avr-gcc 5.4 is missing: run make deps sketch-test" >&2; exit 1; })
	$$(Q)PATH="$$($1.SKETCH_PATH)$$$$PATH" host-tests/sketches/build.sh $$< $$(call arduino,$$*,FQBN) $$(@D)
	@tools/scripts/size.sh ide-$1/$$* $$(@:.hex=.elf) $$$$(($$(call arduino,$$*,FLASH) * $$(if $$(filter $$*,$(IMAGE_SKETCHES)),100,98) / 100))
	@# A finished image has no names in it, and the tests look the view up by name.
	@$$(if $$(filter $$*,$(IMAGE_SKETCHES)),cp $(BUILD)/$$*/fiammiferi.elf $$(@D))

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
