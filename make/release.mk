# make install, and make dist.

.PHONY: install uninstall dist
PROGRAMS := fiammiferi-play fiammiferi-table
export INSTALL_ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

install: $(PROGRAMS:%=$(BUILD)/%) $(IMAGES) ## install the programs and images [PREFIX=/usr/local] [DESTDIR=]
	@echo "Installing in $$INSTALL_ROOT"
	$(Q)install -d "$$INSTALL_ROOT/bin"
	$(Q)install $(PROGRAMS:%=$(BUILD)/%) "$$INSTALL_ROOT/bin"
	$(Q)for board in $(BOARDS); do \
	    install -d "$$INSTALL_ROOT/share/fiammiferi/$$board" && \
	    install -m 644 $(BUILD)/$$board/fiammiferi.hex \
	        "$$INSTALL_ROOT/share/fiammiferi/$$board" || exit; \
	done

uninstall: ## remove what make install put there; saved games stay
	$(Q)rm -f $(PROGRAMS:%="$$INSTALL_ROOT/bin/%")
	$(Q)rm -rf "$$INSTALL_ROOT/share/fiammiferi"

DIST := $(BUILD)/dist/fiammiferi-$(VERSION)
DIST_SOURCES := README.md CHANGELOG.md VERSION Makefile .ci .clang-format .biome.json .gitignore .gitattributes \
                boards docs firmware host-tests make tools

dist: $(IMAGES) $(call packages_of,$(BOARDS)) ## write the release archive, with ready images
	@rm -rf $(BUILD)/dist
	@mkdir -p $(DIST)/images
	@cp -R $(DIST_SOURCES) $(DIST)
	@$(foreach package,$(call packages_of,$(BOARDS)), \
	    cp $(package) $(DIST)/images/$(notdir $(patsubst %/,%,$(dir $(package)))).arduboy;)
	@$(foreach board,$(BOARDS),cp $(BUILD)/$(board)/fiammiferi.hex $(DIST)/images/$(board).hex &&) \
	    cd $(DIST)/images && sha256sum *.hex *.arduboy >SHA256SUMS
	@tools/scripts/flashing_guide.sh $(foreach board,$(BOARDS),"$(board) $($(board).MCU) \
	    $(call arduino,$(board),PROTOCOL) $(call arduino,$(board),BAUDS)") >$(DIST)/images/README.md
	@tar --create --directory $(BUILD)/dist --sort=name --mtime=2001-01-01T00:00Z \
	    --owner=0 --group=0 --numeric-owner --mode=u+w,go=rX $(notdir $(DIST)) | \
	    gzip -9n >$(BUILD)/fiammiferi-$(VERSION).tar.gz
	@echo $(BUILD)/fiammiferi-$(VERSION).tar.gz
