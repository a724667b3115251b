# The images. Each board has its own objects, in $(BUILD)/<board>/.

AVR_CC := avr-gcc
# For size: the passes that are switched off here make AVR code larger, and so
# does the default register allocator.
AVR_TUNING := -Os -flto -flto-partition=none -mcall-prologues -fira-algorithm=priority \
              -fno-move-loop-invariants -fno-tree-pre -fno-tree-dominator-opts \
              -fno-inline-small-functions -fno-ipa-cp -fno-tree-loop-optimize -fno-toplevel-reorder \
              -mstrict-X -fno-tree-phiprop -fno-shrink-wrap -fno-forward-propagate
AVR_CFLAGS = -std=gnu11 -g -fshort-enums $(AVR_TUNING) -mrelax -ffunction-sections -fdata-sections \
             $(WARNINGS) -Waddr-space-convert -Ifirmware $(AVR_QUIRKS)
# avr-gcc 12 and 13 take registers for null pointers, unless told otherwise.
AVR_QUIRKS := $(if $(filter 12.% 13.%,$(shell $(AVR_CC) -dumpversion 2>/dev/null)), \
                --param=min-pagesize=0)

# $(call arduino,BOARD,FIELD)
arduino = $($($1.ARDUINO).$2)

define board_rules
ARDUINO :=
PARTS :=
include boards/$1/board.mk
$$(call check_parts,boards/$1/board.mk)
$1.ARDUINO := $$(ARDUINO)
$1.MCU := $$($$(ARDUINO).MCU)
$1.HZ := $$($$(ARDUINO).HZ)
$1.PARTS := $$(PARTS) $$(if $$(filter $$(console.PARTS),$$(PARTS)),,console)
$1.DEFINES := $$(call of_parts,$$(PARTS),DEFINES)
$1.SHOWS := $$(call of_parts,$$(PARTS),SHOWS)
$1.FILES := $$(COMMON_FILES) $$(call of_parts,$$($1.PARTS),FILES)
$1.OBJECTS := $$($1.FILES:%=$(BUILD)/$1/%.o) $(BUILD)/$1/catalog.o $(BUILD)/$1/texts.o
$1.FLAGS := -mmcu=$$($1.MCU) -DF_CPU=$$($1.HZ)UL -Iboards/$1 $$($1.DEFINES)

$(BUILD)/$1/%: B := $1
$(BUILD)/$1/%.o: firmware/%.c $(BUILD_RULES) boards/$1/board.mk
	$$(compile_for_avr)
$(BUILD)/$1/catalog.o $(BUILD)/$1/texts.o: %.o: %.c
	$$(compile_for_avr)
$(BUILD)/$1/catalog.c $(BUILD)/$1/texts.c: boards/$1/board.mk
$(BUILD)/$1/fiammiferi.elf: $$($1.OBJECTS)
-include $$($1.OBJECTS:.o=.d)
endef

define compile_for_avr
@mkdir -p $(@D)
$(call say,avr-gcc,$(B): $<)
$(Q)$(AVR_CC) $(AVR_CFLAGS) $($(B).FLAGS) -frandom-seed=$(<F) -MMD -MP -c $< -o $@
endef

$(foreach board,$(BOARDS),$(eval $(call board_rules,$(board))))

# The look-up is built for speed, and stays a function that the bench can call.
$(BOARDS:%=$(BUILD)/%/game/table.o): AVR_TUNING := -Os -mstrict-X -fno-tree-reassoc -fno-tree-ter

$(BUILD)/%/catalog.c: $(BUILD)/make-catalog
	@mkdir -p $(@D)
	$(call say,solve,$(B): $(GAMES))
	$(Q)$< $($(B).SHOWS) >$@

$(BUILD)/%/texts.c: $(BUILD)/make-texts $(LANGUAGE_FILES)
	@mkdir -p $(@D)
	$(call say,pack,$(B): $(LANGUAGE_FOLDER))
	$(Q)$< $(LANGUAGE_FOLDER) $($(B).PARTS) $(call of_parts,$($(B).PARTS),TAGS) >$@

# The linker is given room to spare: size.sh says more clearly what does not fit.
AVR_LDFLAGS := -Wl,--gc-sections,--defsym=__TEXT_REGION_LENGTH__=0x40000

$(BUILD)/%/fiammiferi.elf:
	$(call say,link,$@)
	$(Q)$(AVR_CC) $(AVR_CFLAGS) $($(B).FLAGS) $(AVR_LDFLAGS) $^ -o $@

$(BUILD)/%/fiammiferi.hex: $(BUILD)/%/fiammiferi.elf
	$(Q)tools/scripts/size.sh $(B) $< $(call arduino,$(B),FLASH) >/dev/null
	$(Q)avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/%/fiammiferi.arduboy: $(BUILD)/%/fiammiferi.hex boards/arduboy/cart.png
	$(call say,zip,$@)
	$(Q)tools/scripts/arduboy_package.sh $^ $(VERSION) $@

# $(call packages_of,BOARDS)
packages_of = $(foreach board,$1,$(if $(filter arduboy,$($(board).ARDUINO)), \
                $(BUILD)/$(board)/fiammiferi.arduboy))

IMAGES := $(BOARDS:%=$(BUILD)/%/fiammiferi.hex)
IMAGE := $(BUILD)/$(BOARD)/fiammiferi.hex
