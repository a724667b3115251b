# make lint. Warnings are errors in every build, which is the type check.

.PHONY: lint format lint-format lint-includes lint-shell lint-host lint-web $(BOARDS:%=lint-%)
C_FILES := $(shell find boards firmware tools host-tests -name '*.[ch]')
SHELL_FILES := .ci/run $(wildcard tools/*/*.sh host-tests/*/*.sh)

CPPCHECK := cppcheck --quiet --error-exitcode=1 --std=c11 --inline-suppr \
            --enable=warning,style,performance,portability \
            -Ifirmware -Itools -Ihost-tests $(DEFINES)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-includes:
	@tools/scripts/check_includes.sh firmware

lint-shell:
	@shellcheck -x $(SHELL_FILES)

lint-host:
	@$(CPPCHECK) $(call board_defines,$(BOARD)) -DBUILD_FOLDER='"build"' \
	    host-tests tools/simulator tools/pictures
	@$(CPPCHECK) -DWIDE_BOUNDS -DGAMES_FILE='"games.def"' tools/solver tools/texts
	@$(CPPCHECK) tools/web/wasm

lint-web: $(NPM_TOOLS)
	@$(NODE_MODULES)/.bin/biome ci --error-on-warnings --colors=off --reporter=concise
	@$(NODE_MODULES)/.bin/tsc --project tools/web

$(BOARDS:%=lint-%): lint-%:
	@$(CPPCHECK) --platform=avr8 --library=avr -D'EMPTY_INTERRUPT(vector)=' -DF_CPU=$($*.HZ)UL -Iboards/$* $($*.DEFINES) \
	    $($*.FILES:%=firmware/%.c)

lint: lint-host lint-web $(BOARDS:%=lint-%) lint-format lint-includes lint-shell ## check the format, and analyse all code
	@echo "Lint is clean."

format: $(NPM_TOOLS) ## format the code
	@clang-format -i $(C_FILES)
	@$(NODE_MODULES)/.bin/biome check --write --linter-enabled=false --reporter=concise
