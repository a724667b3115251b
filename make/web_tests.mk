# make web-test, and make web-bench: the page, in browsers.

.PHONY: web-test web-bench
export CHROMIUM

$(BUILD)/virtual-board: LIBS = $(SIM_LIBS)
$(BUILD)/virtual-board: $(DRIVE_OBJECTS) $(call objects,sim,host-tests/web/virtual_board.c)
	$(link_for_host)

WEB_RUNS := $(patsubst host-tests/web/%.test.ts,web-test-%,$(wildcard host-tests/web/*.test.ts))
.PHONY: $(WEB_RUNS)
web-test-flash web-test-pictures: $(BUILD)/virtual-board
web-test-flash: $(OPTIBOOTS) $(BUILD)/pro-mini-boot.hex
web-test-table: $(BUILD)/fiammiferi-table
$(WEB_RUNS): web-test-%: host-tests/web/%.test.ts $(PAGE)
	@$(call run_quietly,BUILD=$(BUILD) node --test-reporter=spec $<)

web-test: $(WEB_RUNS) ## test the page in Chromium, Firefox and WebKitGTK
	@echo "The page's tests passed."

web-bench: host-tests/web/bench.ts $(PAGE) ## measure the page against its targets
	@BUILD=$(BUILD) node $<
