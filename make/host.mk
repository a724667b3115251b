# Programs for the computer. The same sources are built in several flavours,
# each in its own folder.

CFLAGS ?= -O2 -g
HOST_CFLAGS = -std=gnu23 $(WARNINGS) $(DEFINES) -D_GNU_SOURCE \
              -I. -Ifirmware -Itools -Ihost-tests $(CFLAGS)

# $(call objects,FLAVOUR,SOURCES)
objects = $(patsubst %.c,$(BUILD)/host/$1/%.o,$2)

define compile_for_host
@mkdir -p $(@D)
$(call say,$(CC),$(FLAVOUR): $<)
$(Q)$(CC) $(HOST_CFLAGS) $($(FLAVOUR).CFLAGS) $(EXTRA) -Itools/any_board -MMD -MP -c $< -o $@
endef

define link_for_host
@mkdir -p $(@D)
$(call say,link,$@)
$(Q)$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(LIBS) -o $@
endef

define flavour_rules
$(BUILD)/host/$1/%.o: FLAVOUR := $1
$(BUILD)/host/$1/%.o: %.c $(BUILD_RULES) $(BUILD)/compilers/host
	$$(compile_for_host)
endef
$(foreach flavour,solver chip sim unit unit-solver,$(eval $(call flavour_rules,$(flavour))))
-include $(shell find $(BUILD)/host -name '*.d' 2>/dev/null)

# The solver, with bounds wider than the chip's.
solver.CFLAGS := -DWIDE_BOUNDS -DGAMES_FILE='"$(GAMES)"' -flto
SOLVER_SOURCES := $(addprefix firmware/game/,rules.c position.c sorted.c classifier.c) \
                  tools/solver/solver.c tools/solver/notation.c tools/solver/problem.c
REPORT_SOURCES := $(SOLVER_SOURCES) firmware/game/listing.c firmware/base/decimal.c \
                  tools/solver/report.c
TABLE_SOURCES := $(REPORT_SOURCES) tools/solver/table_main.c
CATALOG_SOURCES := $(SOLVER_SOURCES) $(addprefix tools/solver/, \
                    definitions.c encoding.c catalog_main.c)
TEXTS_SOURCES := $(wildcard tools/texts/*.c) firmware/display/pixel_font.c
LANGUAGE_FOLDER := firmware/view/languages
LANGUAGE_FILES := $(wildcard $(LANGUAGE_FOLDER)/*.txt)
USUAL_LANGUAGES := en it

# $(call pack_texts,PROGRAM,LANGUAGES,PARTS)
pack_texts = $1 $(LANGUAGE_FOLDER) '$(strip $2)' '$(call tags_of,$3)' '$(ALL_TAGS)' 

$(BUILD)/make-texts: $(call objects,solver,$(TEXTS_SOURCES))
	$(link_for_host)

$(addprefix $(BUILD)/,fiammiferi-table make-catalog make-texts): LIBS = -flto -lm
$(BUILD)/fiammiferi-table: $(call objects,solver,$(TABLE_SOURCES))
	$(link_for_host)
$(BUILD)/make-catalog: $(call objects,solver,$(CATALOG_SOURCES))
	$(link_for_host)

$(BUILD)/order-functions: $(call objects,chip,tools/linker/main.c)
	$(link_for_host)

# Every board sets every lesson, so they are tried with the smallest display's table.
LESSONS_CHECKED := $(BUILD)/lessons/checked
$(BUILD)/lessons/table.c: $(BUILD)/make-catalog
	@mkdir -p $(@D)
	$(Q)$< $(SHOWS.leds) >$@ 2>$@.log || { cat $@.log >&2; exit 1; }
$(BUILD)/check-lessons: $(call objects,chip,tools/solver/lessons_main.c $(BUILD)/lessons/table.c \
                          $(wildcard firmware/game/*.c) firmware/view/pages.c firmware/base/dice.c firmware/base/decimal.c)
	$(link_for_host)
$(LESSONS_CHECKED): $(BUILD)/check-lessons
	$(Q)$< && touch $@

# The virtual boards. Only the targets that need a library ask for it.
library_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $1))
library_links = $(shell pkg-config --libs $1)
AVR_HEADERS = "$$(dirname "$$(avr-gcc -print-file-name=libc.a)")/../include"
sim.CFLAGS = $(call library_flags,simavr) -idirafter $(AVR_HEADERS) \
             -DBUILD_FOLDER='"$(BUILD)"' -flto
SIM_LIBS = $(call library_links,simavr) -lm -flto=auto
DRIVE_SOURCES := tools/simulator/drive.c tools/simulator/proxy_console.c
SIM_OBJECTS := $(BOARDS:%=$(BUILD)/host/descriptions/%.o) $(call objects,sim, \
                 $(filter-out %/describe_board.c $(DRIVE_SOURCES),$(wildcard tools/simulator/*.c)) \
                 firmware/display/font.c)

$(SIM_OBJECTS): | $(BUILD)/compilers/avr

DRIVE_OBJECTS := $(SIM_OBJECTS) $(call objects,sim,$(DRIVE_SOURCES) host-tests/support/oracle.c \
                   $(filter-out firmware/screens/% firmware/app/%,$(PORTABLE_SOURCES)) \
                   firmware/display/pixel_font.c \
                   $(BUILD)/uno-keypad/catalog.c $(BUILD)/uno-keypad/texts.c)

board_defines = -I$($(notdir $1).FOLDER) -I$(BUILD)/$1 -DBOARD_NAME='"$1"' -DBOARD_MCU='"$($1.MCU)"' \
                -DBOARD_PARTS='"$($1.PARTS)"' \
                -DBOARD_FLASH=$(call arduino,$(notdir $1),FLASH) \
                -DBOARD_HZ=$($1.HZ) -DBOARD_PILES=$(word 1,$($1.SHOWS)) \
                -DBOARD_MATCHES=$(word 2,$($1.SHOWS))
$(BUILD)/host/descriptions/%.o: EXTRA = $(call board_defines,$*)
$(BUILD)/host/descriptions/%.o: FLAVOUR = $*
$(BUILD)/host/descriptions/%.o: tools/simulator/describe_board.c $(BUILD)/%/board_parts.h \
                                $(BUILD)/compilers/host
	$(compile_for_host)

$(BUILD)/fiammiferi-play: LIBS = $(SIM_LIBS) $(call library_links,ncursesw)
$(BUILD)/fiammiferi-play: $(SIM_OBJECTS) \
                          $(call objects,sim,$(wildcard tools/simulator/play/*.c) \
                            firmware/save/journal.c firmware/save/saved.c $(BUILD)/uno-keypad/catalog.c)
	$(link_for_host)
