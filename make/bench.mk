# make bench. docs/figures.md has the method.

.PHONY: bench bench-targets $(BOARDS:%=bench-%)

$(BUILD)/bench: LIBS = $(SIM_LIBS)
$(BUILD)/bench: $(DRIVE_OBJECTS) $(call objects,sim, \
                  $(filter-out %/levels_main.c,$(wildcard host-tests/bench/*.c)))
	$(link_for_host)

$(BUILD)/bench-levels: LIBS = -flto
$(BUILD)/bench-levels: $(call objects,sim,host-tests/bench/levels_main.c \
                         host-tests/support/duel.c host-tests/support/oracle.c \
                         $(wildcard firmware/game/*.c) firmware/base/dice.c firmware/base/decimal.c $(BUILD)/uno-keypad/catalog.c)
	$(link_for_host)

$(BOARDS:%=bench-%): bench-%: $(BUILD)/bench $(BUILD)/%/fiammiferi.hex
	@$(call run_quietly,$< $*)

bench-targets: $(BOARDS:%=bench-%) ## only the boards' figures

bench: bench-targets $(BUILD)/bench-levels $(BUILD)/fiammiferi-table ## measure every board, and the page, against their targets
	@$(BUILD)/bench-levels
	@host-tests/bench/host_times.sh $(BUILD)
	@$(MAKE) web-bench
