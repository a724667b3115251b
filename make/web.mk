# make web: the page, as one file.

.PHONY: web
WEB := $(BUILD)/web
PAGE := $(BUILD)/fiammiferi.html

# WebAssembly. Each module is compiled whole.
# clang prefers the target's new name, wasm32-wasip1, which Debian's wasi-libc lacks.
WASM_CFLAGS = --target=wasm32-wasi -Wno-deprecated --sysroot=/usr -std=gnu23 -Os -flto -mexec-model=reactor \
              -fvisibility=hidden -Wl,--export-dynamic,--strip-all,--stack-first \
              $(WARNINGS) -Wno-missing-prototypes -D_GNU_SOURCE -Ifirmware -Itools
WASM_HEADERS := $(wildcard firmware/*.def firmware/*/*.h firmware/*/*.def tools/solver/*.h tools/web/wasm/*.h)
wasm_sources = $(patsubst %,tools/web/wasm/%.c,$1)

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

define web_display_rules
web/$1.SHOWS := $(call of_parts,$(web/$1.PARTS),SHOWS)
web/$1.LANGUAGES := $(WEB_LANGUAGES)
$(WEB)/$1/%: B := web/$1
$(WEB)/$1.wasm: $(PORTABLE_SOURCES) $(addprefix $(WEB)/$1/,$(GENERATED)) \
    $(call wasm_sources,device choices caption panel panel_$1) \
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

ESBUILD := node_modules/.bin/esbuild --bundle --log-level=warning
BROWSERS := --target=chrome108,firefox121,safari16.4

$(WEB)/page.js: tools/web/page/main.ts $(wildcard tools/web/page/*.ts tools/web/page/*/*.ts) $(NPM_TOOLS)
	$(call say,esbuild,$@)
	$(Q)$(ESBUILD) $(BROWSERS) --minify --format=esm --charset=utf8 $< --outfile=$@

$(WEB)/page.css: tools/web/style/page.css $(wildcard tools/web/style/*.css) $(NPM_TOOLS)
	$(call say,esbuild,$@)
	$(Q)$(ESBUILD) $(BROWSERS) --minify $< --outfile=$@

$(BUILD)/%/fiammiferi.bin: $(BUILD)/%/fiammiferi.hex
	$(Q)avr-objcopy -I ihex -O binary $< $@

$(WEB)/boards/%.html: $(BUILD)/%/fiammiferi.bin $(wildcard boards/*/*.md boards/*/*.svg tools/web/*.sh) \
                      $(call packages_of,$(BOARDS))
	@mkdir -p $(@D)
	$(Q)tools/web/describe_board.sh $* $(<D) $($*.MCU) $(call arduino,$*,PROTOCOL) \
	    '$(call arduino,$*,BAUDS)' '$($*.PARTS)' >$@

$(PAGE): tools/web/page.html $(WEB)/page.css $(WEB)/page.js $(WASM) $(BOARDS:%=$(WEB)/boards/%.html) \
         $(wildcard tools/web/*.sh)
	$(call say,page,$@)
	$(Q)tools/web/assemble.sh $(filter-out %.sh,$^) >$@

web: $(PAGE) ## write the page, which needs no network
	@echo "$<: $$(wc -c <$<) bytes"
