# The images. Each board has its own objects, in $(BUILD)/<board>/.

# For size. Each comment ends with the bytes that its flag saves on nano-lcd.
AVR_TUNING := -Os -flto
AVR_TUNING += -mcall-prologues # one routine saves and restores registers for all: 1,090
AVR_TUNING += -fno-ipa-cp # a constant address is longer than a pointer: 530
AVR_TUNING += -fipa-pta # values stay in registers across calls that cannot change them: 330
AVR_TUNING += -flto-partition=none # the whole program is one unit: 270
AVR_TUNING += -fno-move-loop-invariants # a hoisted value needs a register saved: 210
AVR_TUNING += -fno-tree-dominator-opts # it copies blocks to spare a jump: 80
AVR_TUNING += -fno-tree-loop-optimize # it widens counters of 8 bits: 70
AVR_TUNING += -fira-region=all # registers are allotted loop by loop: 70
AVR_TUNING += -fno-ipa-sra # a struct's fields as arguments are longer than its address: 50
AVR_TUNING += -freorder-blocks-algorithm=stc # more branches are within reach: 30
AVR_TUNING += -morder2 # registers are tried in another order: 20
# gnu11 is what the Arduino IDE compiles a sketch as.
AVR_CFLAGS = -std=gnu11 -g $(AVR_TUNING) -mrelax -ffunction-sections -fdata-sections \
             $(WARNINGS) -Waddr-space-convert -Ifirmware

# $(call arduino,BOARD,FIELD)
arduino = $($($1.ARDUINO).$2)

# The sources that the build writes for each board.
GENERATED := board_parts.h catalog.c texts.c

# $(call board_rules,NAME,FOLDER[,LANGUAGE])
define board_rules
ARDUINO :=
PARTS :=
LANGUAGES := $(USUAL_LANGUAGES)
OTHER_IMAGES :=
include $2/board.mk
$$(call check_parts,$2/board.mk)
$1.ARDUINO := $$(ARDUINO)
$1.FOLDER := $2
$1.MCU := $$($$(ARDUINO).MCU)
$1.HZ := $$($$(ARDUINO).HZ)
$1.PARTS := $$(PARTS) $$(if $$(filter $$(console.PARTS),$$(PARTS)),,console)
$1.LANGUAGES := $(or $3,$$(LANGUAGES))
$1.EDITIONS := $1 $$(OTHER_IMAGES:%=$1.%)
$1.SHOWS := $$(call of_parts,$$(PARTS),SHOWS)
$1.FILES := $$(COMMON_FILES) $$(call of_parts,$$($1.PARTS),FILES)
$1.OBJECTS := $$($1.FILES:%=$(BUILD)/$1/%.o) $(BUILD)/$1/catalog.o $(BUILD)/$1/texts.o
$1.FLAGS := -mmcu=$$($1.MCU) -DF_CPU=$$($1.HZ)UL -I$2 -I$(BUILD)/$1

$(BUILD)/$1/%: B := $1
$(BUILD)/$1/%.o: firmware/%.c
	$$(compile_for_avr)
$(BUILD)/$1/catalog.o $(BUILD)/$1/texts.o: %.o: %.c
	$$(compile_for_avr)
$$($1.OBJECTS): $(BUILD)/compilers/avr $(BUILD)/$1/board_parts.h
$(addprefix $(BUILD)/$1/,$(GENERATED)): $2/board.mk
$(BUILD)/$1/fiammiferi.elf: $$($1.OBJECTS)
-include $$($1.OBJECTS:.o=.d)
endef

define compile_for_avr
@mkdir -p $(@D)
$(call say,avr-gcc,$(B): $<)
$(Q)avr-gcc $(AVR_CFLAGS) $($(B).FLAGS) -frandom-seed=$(<F) -MMD -MP -c $< -o $@
endef

$(foreach board,$(BOARDS),$(eval $(call board_rules,$(board),boards/$(board))))

# A board that has room for only one language has an image for each: nano-lcd.it.
EDITIONS := $(foreach board,$(BOARDS),$($(board).EDITIONS))
$(foreach it,$(filter-out $(BOARDS),$(EDITIONS)), \
  $(eval $(call board_rules,$(it),boards/$(basename $(it)),$(subst .,,$(suffix $(it))))))

$(foreach folder,$(wildcard host-tests/boards/*),$(eval $(call board_rules,$(notdir $(folder)),$(folder))))

# The look-up is built for speed, and stays a function that the bench can call.
$(BUILD)/%/game/table.o: AVR_TUNING := -O1 -fno-tree-reassoc -fno-tree-coalesce-vars

features = $(filter-out $($(B).LACKS),$(call of_parts,$($(B).PARTS),HAS))
$(BUILD)/%/board_parts.h: $(BUILD_RULES)
	@mkdir -p $(@D)
	$(Q){ printf '// Written by make, for the parts %s.\n#pragma once\n\n' '$($(B).PARTS)'; \
	    printf 'static const bool device_has_%s = %s;\n' \
	        $(foreach it,$(FEATURES),$(it) $(if $(filter $(it),$(features)),true,false)); \
	    $(if $(filter console,$(features)),,echo '#define NO_CONSOLE';) } >$@

$(BUILD)/%/catalog.c: $(BUILD)/make-catalog | $(LESSONS_CHECKED)
	@mkdir -p $(@D)
	$(call say,solve,$(B): $(GAMES))
	$(Q)$< $($(B).SHOWS) >$@

# This file changes only when the list does, which the command line may set.
$(BUILD)/%/languages: FORCE
	@mkdir -p $(@D)
	@echo '$($(B).LANGUAGES)' | cmp -s - $@ || echo '$($(B).LANGUAGES)' >$@
FORCE:
.PHONY: FORCE

$(BUILD)/%/texts.c: $(BUILD)/make-texts $(BUILD)/%/languages $(LANGUAGE_FILES)
	$(call say,pack,$(B): $($(B).LANGUAGES))
	$(Q)$(call pack_texts,$<,$($(B).LANGUAGES),$($(B).PARTS)) >$@

# The linker is given room to spare: size.sh says more clearly what does not fit.
AVR_LDFLAGS := -Wl,--gc-sections,--defsym=__TEXT_REGION_LENGTH__=0x40000

$(BUILD)/%/fiammiferi.elf: $(BUILD)/order-functions tools/linker/link.sh
	$(call say,link,$@)
	$(Q)tools/linker/link.sh $< $@ $(AVR_CFLAGS) $($(B).FLAGS) $(AVR_LDFLAGS) $(filter %.o,$^)

$(BUILD)/%/fiammiferi.hex: $(BUILD)/%/fiammiferi.elf
	$(Q)tools/scripts/size.sh $(B) $< $(call arduino,$(B),FLASH) >/dev/null
	$(Q)avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/%/fiammiferi.arduboy: $(BUILD)/%/fiammiferi.hex boards/arduboy/cart.png
	$(call say,zip,$@)
	$(Q)tools/scripts/arduboy_package.sh $^ $(VERSION) $@

# $(call packages_of,BOARDS)
packages_of = $(foreach board,$1,$(if $(filter arduboy,$($(board).ARDUINO)), \
                $(BUILD)/$(board)/fiammiferi.arduboy))

IMAGES := $(EDITIONS:%=$(BUILD)/%/fiammiferi.hex)
IMAGE := $(BUILD)/$(BOARD)/fiammiferi.hex
