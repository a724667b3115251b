# make lint. Warnings are errors in every build, which is the type check.

.PHONY: lint format lint-format lint-includes lint-shell lint-host lint-web $(BOARDS:%=lint-%)
C_FILES_FOR_AVR := host-tests/scripts/%
C_FILES := $(shell find boards firmware tools web host-tests -name '*.[ch]')
SHELL_FILES := .ci/run $(wildcard tools/*/*.sh host-tests/*/*.sh)

CPPCHECK := cppcheck --quiet --error-exitcode=1 --std=c11 --inline-suppr \
            --enable=warning,style,performance,portability

lint-format:
	@clang-format-22 --dry-run --Werror $(C_FILES)

lint-includes:
	@tools/scripts/check_includes.sh

lint-shell:
	@shellcheck -x $(SHELL_FILES)

# The host's code is C23, which cppcheck cannot read.
HOST_C_FILES := $(filter-out $(C_FILES_FOR_AVR),$(filter tools/%.c web/%.c host-tests/%.c,$(C_FILES)))
TIDY_RUNS := $(HOST_C_FILES:%=$(BUILD)/tidy/%.passed)
WIDE_C_FILES := $(filter-out %/lessons_main.c,$(filter tools/solver/% tools/texts/% %/wasm/table.c %/classifier_test.c %/definitions_test.c \
                  %/report_test.c,$(HOST_C_FILES)))
$(WIDE_C_FILES:%=$(BUILD)/tidy/%.passed): EXTRA = $(solver.CFLAGS)

$(BUILD)/tidy/%/describe_board.c.passed: EXTRA = $(call board_defines,$(BOARD))
$(BUILD)/tidy/%/flasher.c.passed: EXTRA = --target=wasm32-wasi --sysroot=/usr

lint-host: $(TIDY_RUNS)
$(TIDY_RUNS): $(BUILD)/tidy/%.passed: % .clang-tidy $(filter %.h,$(C_FILES)) $(BUILD)/$(BOARD)/board_parts.h
	@clang-tidy-22 --quiet $< -- $(HOST_CFLAGS) $(sim.CFLAGS) $(EXTRA) -Itools/any_board -w
	@mkdir -p $(@D) && touch $@

lint-web: $(NPM_TOOLS) $(NUMBERS)
	@node_modules/.bin/biome ci --error-on-warnings --colors=off --reporter=concise
	@node_modules/.bin/tsc --project web
	@node_modules/.bin/tsc --project web/script

$(BOARDS:%=lint-%): lint-%: $(BUILD)/%/board_parts.h
	@$(CPPCHECK) --platform=avr8 --library=avr -D'EMPTY_INTERRUPT(vector)=' -DF_CPU=$($*.HZ)UL -Iboards/$* -I$(BUILD)/$* \
	    $($*.FILES:%=firmware/%.c)

lint: lint-host lint-web $(BOARDS:%=lint-%) lint-format lint-includes lint-shell ## check the format, and analyse all code
	@echo "Lint is clean."

format: $(NPM_TOOLS) ## format the code
	@clang-format-22 -i $(C_FILES)
	@node_modules/.bin/biome check --write --linter-enabled=false --reporter=concise
