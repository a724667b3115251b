# make deps GOAL: installs what that goal needs, before anything looks for it.

# The goals that need each of deps.sh's groups. Alone, deps is for test and lint.
NEEDED_BY.test := %test %tests unit-test-% system-test-% script-test-% web-test-% sketch-test-% \
                  coverage soak bench bench-% %pictures
NEEDED_BY.lint := lint lint-% format
NEEDED_BY.browser := web-test web-test-% web-bench bench
NEEDED_BY.engines := web-test web-test-%
NEEDED_BY.web := web dist dist-test $(NEEDED_BY.browser)
NEEDED_BY.ide := sketch-test sketch-test-% dist-test

# $(call quoted,TEXT): as one word for the shell.
quoted = '$(subst ','\'',$1)'

ifneq ($(filter deps,$(MAKECMDGOALS)),)
DEPS_GOALS := $(or $(filter-out deps,$(MAKECMDGOALS)),test lint)
DEPS_SUITES := $(if $(HAS_OWN_AVR_GCC),,$(AVR_SUITE)) \
               $(if $(filter sketch-test sketch-test-old-%,$(DEPS_GOALS)),$(OLD_AVR_SUITE))
DEPS_GROUPS := $(if $(strip $(DEPS_SUITES)),avr) $(foreach group,test lint web browser engines ide, \
                 $(if $(filter $(NEEDED_BY.$(group)),$(DEPS_GOALS)),$(group)))
DEPS_COMMAND := tools/scripts/deps.sh $(DEPS_GROUPS) $(foreach suite,$(DEPS_SUITES), \
                  && DEBIAN_MIRROR=$(call quoted,$(DEBIAN_MIRROR)) tools/scripts/unpack_avr_gcc.sh $(suite) \
                     $(call quoted,$(TOOLCHAINS)/avr-gcc-$(suite)))
$(if $(shell { $(DEPS_COMMAND); } >&2 || echo failed),$(error installing failed))
endif

.PHONY: deps
deps: ## install the Debian or Ubuntu packages that the other goals need, and avr-gcc
	@:
