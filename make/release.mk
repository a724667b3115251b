# make install, and make dist.

.PHONY: install uninstall dist dist-test
PROGRAMS := fiammiferi-play fiammiferi-table
export INSTALL_ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

install: $(PROGRAMS:%=$(BUILD)/%) $(IMAGES) ## install the programs and images [PREFIX=/usr/local] [DESTDIR=]
	@echo "Installing in $$INSTALL_ROOT"
	$(Q)install -d "$$INSTALL_ROOT/bin"
	$(Q)install $(PROGRAMS:%=$(BUILD)/%) "$$INSTALL_ROOT/bin"
	$(Q)for board in $(EDITIONS); do \
	    install -d "$$INSTALL_ROOT/share/fiammiferi/$$board" && \
	    install -m 644 $(BUILD)/$$board/fiammiferi.hex \
	        "$$INSTALL_ROOT/share/fiammiferi/$$board" || exit; \
	done

uninstall: ## remove what make install put there; saved games stay
	$(Q)rm -f $(PROGRAMS:%="$$INSTALL_ROOT/bin/%")
	$(Q)rm -rf "$$INSTALL_ROOT/share/fiammiferi"

DIST := $(BUILD)/dist/fiammiferi-$(VERSION)
ARCHIVE := $(BUILD)/fiammiferi-$(VERSION)
DIST_SOURCES := README.md CHANGELOG.md VERSION Makefile .ci .github .clang-format .clang-tidy .biome.json \
                .gitignore .gitattributes .npmrc package.json package-lock.json \
                boards docs firmware host-tests make tools web

dist: $(IMAGES) $(call packages_of,$(EDITIONS)) $(PAGE) $(SKETCHES) ## write the release: page, sketches, images and sources
	@rm -rf $(BUILD)/dist
	@mkdir -p $(DIST)/images $(DIST)/sketches
	@cp -R $(DIST_SOURCES) $(PAGE) $(DIST)
	@rm $(DIST)/$(NUMBERS)
	@cp -R $(BOARDS:%=$(BUILD)/sketches/%) $(DIST)/sketches
	@$(foreach package,$(call packages_of,$(EDITIONS)), \
	    cp $(package) $(DIST)/images/$(notdir $(patsubst %/,%,$(dir $(package)))).arduboy;)
	@$(foreach board,$(EDITIONS),cp $(BUILD)/$(board)/fiammiferi.hex $(DIST)/images/$(board).hex &&) \
	    cd $(DIST)/images && sha256sum *.hex *.arduboy >SHA256SUMS
	@tools/scripts/flashing_guide.sh $(foreach board,$(EDITIONS),"$(board) $($(board).MCU) \
	    $(call arduino,$(board),PROTOCOL) $(call arduino,$(board),BAUDS)") >$(DIST)/images/README.md
	@chmod -R u+w,go=rX $(DIST) && find $(DIST) -exec touch -d 2001-01-01T00:00Z {} +
	@tar --create --directory $(BUILD)/dist --sort=name --owner=0 --group=0 --numeric-owner \
	    $(notdir $(DIST)) | gzip -9n >$(ARCHIVE).tar.gz
	@rm -f $(ARCHIVE).zip
	@cd $(BUILD)/dist && find $(notdir $(DIST)) -type f | LC_ALL=C sort | \
	    TZ=UTC zip -qX9 ../$(notdir $(ARCHIVE)).zip -@
	@printf '%s\n' $(ARCHIVE).tar.gz $(ARCHIVE).zip

dist-test: dist ## unpack the release, and use each part
	@host-tests/release/dist_test.sh $(BUILD)
