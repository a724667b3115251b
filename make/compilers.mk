# Which compilers are used. Each is checked before it builds anything.

WASM_CC := clang-22

# Debian's own packages of avr-gcc, which `make deps` unpacks. They are outside
# the tree, so that `make clean` keeps them and clones share them.
export TOOLCHAINS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fiammiferi
export DEBIAN_MIRROR
AVR_SUITE := forky
OLD_AVR_SUITE := bookworm

HAS_OWN_AVR_GCC := $(shell tools/scripts/check_compiler.sh avr avr-gcc 2>/dev/null)
export PATH := $(if $(HAS_OWN_AVR_GCC),,$(TOOLCHAINS)/avr-gcc-$(AVR_SUITE)/usr/bin:)$(PATH)

avr.COMPILER = avr-gcc
host.COMPILER = $(CC)
wasm.COMPILER = $(WASM_CC)

# The file changes with the compiler's version, and so rebuilds what it made.
$(BUILD)/compilers/%: FORCE
	@version=$$(tools/scripts/check_compiler.sh $* $($*.COMPILER)) && mkdir -p $(@D) && \
	    { [ "$$version" = "$$(cat $@ 2>/dev/null)" ] || echo "$$version" >$@; }

.PHONY: FORCE
FORCE:
