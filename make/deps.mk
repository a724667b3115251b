# make deps GOAL: installs what that goal needs, before anything looks for it.

# The goals that need each of deps.sh's groups. Alone, deps is for test and lint.
NEEDED_BY.test := %test %tests unit-test-% system-test-% script-test-% web-test-% sketch-test-% \
                  coverage soak bench bench-% %pictures
NEEDED_BY.lint := lint lint-% format
NEEDED_BY.browser := web-test web-test-% web-bench bench
NEEDED_BY.web := web dist dist-test $(NEEDED_BY.browser)
NEEDED_BY.ide := sketch-test sketch-test-% dist-test

ifneq ($(filter deps,$(MAKECMDGOALS)),)
DEPS_GOALS := $(or $(filter-out deps,$(MAKECMDGOALS)),test lint)
DEPS_GROUPS := $(foreach group,test lint web browser ide, \
                 $(if $(filter $(NEEDED_BY.$(group)),$(DEPS_GOALS)),$(group)))
$(if $(shell tools/scripts/deps.sh $(DEPS_GROUPS) >&2 || echo failed),$(error installing packages failed))
endif

.PHONY: deps
deps: ## install the Debian or Ubuntu packages that the other goals need
	@:
