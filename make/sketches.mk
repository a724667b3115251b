# make sketches: each board as a folder for the Arduino IDE and PlatformIO.

.PHONY: sketches sketch-test $(BOARDS:%=sketch-test-%)

# The IDE's flags are fixed, and make the code about 1.8 KB larger. These boards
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
ide/$1.DEFINES := $$(call of_parts,$$(ide/$1.PARTS),DEFINES)
ide/$1.FILES := $(COMMON_FILES) $$(call of_parts,$$(ide/$1.PARTS),FILES)
$(BUILD)/ide/$1/catalog.c $(BUILD)/ide/$1/texts.c: B := ide/$1
$(BUILD)/ide/$1/catalog.c $(BUILD)/ide/$1/texts.c: boards/$1/board.mk
endef
$(foreach board,$(BOARDS),$(eval $(call sketch_rules,$(board))))

SKETCHES := $(BOARDS:%=$(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino)
SKETCH_INPUTS := $(wildcard firmware/*.def firmware/*/*.* boards/*.h boards/*/board.h tools/sketch/*)

$(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino: $(BUILD)/ide/%/catalog.c $(BUILD)/ide/%/texts.c \
                                               $(SKETCH_INPUTS)
	$(call say,sketch,$(@D))
	$(Q)MCU=$($*.MCU) HZ=$($*.HZ) DEFINES='$(ide/$*.DEFINES)' SHOWS='$(ide/$*.SHOWS)' \
	    $(foreach field,IDE_BOARD IDE_NOTE PLATFORMIO,$(field)='$(call arduino,$*,$(field))') \
	    tools/sketch/make_sketch.sh $* $(@D) $(wordlist 1,2,$^) $(ide/$*.FILES:%=firmware/%.c)

sketches: $(SKETCHES) ## write a folder for the Arduino IDE, for each board
	@echo $(BUILD)/sketches

# The test builds each as the IDE does, and plays it on its virtual board. It must
# leave 2% of the flash free, for the IDE's own compiler is not Debian's.
$(BUILD)/ide/%/fiammiferi.hex: $(BUILD)/sketches/%/Fiammiferi/Fiammiferi.ino
	$(Q)host-tests/sketches/build.sh $< $(call arduino,$*,FQBN) $(@D)
	@tools/scripts/size.sh ide/$* $(@:.hex=.elf) $$(($(call arduino,$*,FLASH) * 98 / 100))

$(BUILD)/sketch-tests: LIBS = $(SIM_LIBS) -lcmocka
$(BUILD)/sketch-tests: $(DRIVE_OBJECTS) $(BOARDS:%=$(BUILD)/host/descriptions/ide/%.o) \
        $(call objects,sim,host-tests/support/suite.c $(addprefix host-tests/system/, \
          main.c screen_reader.c pixel_reader.c games_test.c keys_test.c saves_test.c))
	$(link_for_host)

$(BOARDS:%=sketch-test-%): sketch-test-%: $(BUILD)/sketch-tests $(BUILD)/ide/%/fiammiferi.hex \
                                           $(IMAGES)
	@$(call run_quietly,$< ide/$*)

sketch-test: $(BOARDS:%=sketch-test-%) $(BUILD)/fiammiferi-play ## build the sketches as the IDE does, and play them
	@host-tests/sketches/user_test.sh $(BUILD)
