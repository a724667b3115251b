# The generated files that are kept in the source tree: pictures and pin tables.

.PHONY: pictures fresh-pictures check-pictures
PICTURES := $(BUILD)/pictures

$(BUILD)/make-pictures: LIBS = $(SIM_LIBS) -lgif -lpng
$(BUILD)/make-pictures: $(DRIVE_OBJECTS) \
                        $(call objects,sim,$(wildcard tools/pictures/*.c))
	$(link_for_host)

fresh-pictures: $(BUILD)/make-pictures $(IMAGES)
	@rm -rf $(PICTURES)
	@mkdir -p $(PICTURES)/docs $(BOARDS:%=$(PICTURES)/boards/%)
	@$< $(PICTURES)

pictures: fresh-pictures ## record the pictures again, from the simulator
	@cp -R $(PICTURES)/. .

check-pictures: fresh-pictures ## fail if a picture is stale
	@for file in $$(cd $(PICTURES) && find . -type f); do \
	    cmp -s $(PICTURES)/$$file $$file || \
	    { echo "$$file is stale: run make pictures"; exit 1; }; \
	done
