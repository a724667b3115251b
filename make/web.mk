# make web: the page, as one file.

.PHONY: web
WEB := $(BUILD)/web
PAGE := $(BUILD)/fiammiferi.html

# WebAssembly. Each module is compiled whole.
# clang prefers the target's new name, wasm32-wasip1, which Debian's wasi-libc lacks.
WASM_CFLAGS = --target=wasm32-wasi -Wno-deprecated --sysroot=/usr -std=gnu23 -Os -flto -mexec-model=reactor \
              -fvisibility=hidden -Wl,--export-dynamic,--strip-all,--stack-first \
              $(WARNINGS) -Wno-missing-prototypes -D_GNU_SOURCE -I. -Ifirmware -Itools
WASM_HEADERS := $(wildcard firmware/*.def firmware/*/*.h firmware/*/*.def tools/solver/*.h web/wasm/*.h)
wasm_sources = $(patsubst %,web/wasm/%.c,$1)

$(WEB)/%.wasm: $(WASM_HEADERS) $(BUILD_RULES) $(BUILD)/compilers/wasm
	@mkdir -p $(@D)
	$(call say,wasm,$@)
	$(Q)$(WASM_CC) $(WASM_CFLAGS) -I$(WEB)/$* $(EXTRA) $(filter %.c,$^) -o $@

# The page's displays, each with the parts whose picture and texts it has.
WEB_LANGUAGES := en $(filter-out en,$(sort $(basename $(notdir $(LANGUAGE_FILES)))))
WEB_DISPLAYS := pixels lcd matrix leds
web/pixels.PARTS := oled-spi arduboy caption buzzer console
web/lcd.PARTS := lcd-parallel caption buzzer console
web/matrix.PARTS := matrix caption buzzer console
web/leds.PARTS := leds caption buzzer console
web/lcd.FILES := display/font
web/matrix.WASM := panel_dots
web/leds.WASM := panel_dots

define web_display_rules
web/$1.SHOWS := $(call of_parts,$(web/$1.PARTS),SHOWS)
web/$1.LANGUAGES := $(WEB_LANGUAGES)
web/$1.LACKS := title # the page has its own
$(WEB)/$1/%: B := web/$1
$(WEB)/$1.wasm: $(PORTABLE_SOURCES) $(addprefix $(WEB)/$1/,$(GENERATED)) \
    $(call wasm_sources,device choices setup touch puzzles caption panel panel_$1 $(web/$1.WASM)) \
    $(patsubst %,firmware/%.c,$(sort $(filter display/%,display/wording $(COMMON_FILES) \
      $(web/$1.FILES) $(call of_parts,$(web/$1.PARTS),FILES))))
endef
$(foreach display,$(WEB_DISPLAYS),$(eval $(call web_display_rules,$(display))))

$(WEB)/table.wasm: EXTRA = -DWIDE_BOUNDS -O2 -Wl,--export=malloc,--export=free
$(WEB)/table.wasm: $(REPORT_SOURCES) $(call wasm_sources,table)
$(WEB)/flasher.wasm: EXTRA = -Wl,--export=malloc,--export=free
$(WEB)/flasher.wasm: $(call wasm_sources,flasher stk500_v1 stk500_v2 intel_hex)
WASM := $(patsubst %,$(WEB)/%.wasm,$(WEB_DISPLAYS) table flasher)

# The tools from npm. package.json refuses an older Node.js.
NPM_TOOLS := node_modules/.package-lock.json
$(NPM_TOOLS): package.json package-lock.json
	$(call say,npm,node_modules)
	@command -v npm >/dev/null || { echo "The page and the linters need Node.js 26, with npm." >&2; exit 1; }
	$(Q)npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null

# It lies beside the sources, where an editor finds it too.
NUMBERS := web/numbers.ts
$(BUILD)/web-numbers: $(call objects,chip,web/wasm/numbers_main.c)
	$(link_for_host)
$(NUMBERS): $(BUILD)/web-numbers
	$(Q)$< >$@

$(BUILD)/%/fiammiferi.bin: $(BUILD)/%/fiammiferi.hex
	$(Q)avr-objcopy -I ihex -O binary $< $@

board_facts = '$1;$($1.MCU);$(call arduino,$1,PROTOCOL);$(call arduino,$1,BAUDS);$($1.PARTS);$($1.EDITIONS)'

$(PAGE): $(NUMBERS) $(NPM_TOOLS) $(WASM) $(EDITIONS:%=$(BUILD)/%/fiammiferi.bin) $(call packages_of,$(EDITIONS)) \
         $(wildcard web/*.html web/*/*.ts web/*/*/*.ts web/style/* docs/*.md boards/*/*.md boards/*/*.svg)
	$(call say,page,$@)
	$(Q)node web/script/build.ts $(BUILD) $(foreach board,$(BOARDS),$(call board_facts,$(board))) >$@

web: $(PAGE) ## write the page, which needs no network
	@echo "$<: $$(wc -c <$<) bytes"
