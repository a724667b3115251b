#include "support/suite.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

constexpr int MOST_SUITES = 32;

static struct {
    const char *name;
    const struct CMUnitTest *tests;
    size_t count;
} suites[MOST_SUITES];
static int suite_count;

void suite_add(const char *name, const struct CMUnitTest *tests, size_t count)
{
    if (suite_count == MOST_SUITES) {
        abort();
    }
    suites[suite_count].name = name;
    suites[suite_count].tests = tests;
    suites[suite_count++].count = count;
}

static bool has_match(int suite, const char *pattern)
{
    for (size_t i = 0; i < suites[suite].count; i++) {
        if (fnmatch(pattern, suites[suite].tests[i].name, 0) == 0) {
            return true;
        }
    }
    return false;
}

// So that make can tell a pattern that matches in no program at all.
static void note_match(void)
{
    const char *path = getenv("ONLY_FOUND");
    if (path != nullptr) {
        close(creat(path, 0644));
    }
}

int suite_run_all(const char *label)
{
    const char *only = getenv("ONLY");
    only = only != nullptr && only[0] != '\0' ? only : "*";
    cmocka_set_test_filter(only);
    int failures = 0;
    for (int i = 0; i < suite_count; i++) {
        if (has_match(i, only)) {
            note_match();
            printf("%s: %s\n", label, suites[i].name);
            failures +=
                _cmocka_run_group_tests(suites[i].name, suites[i].tests,
                                        suites[i].count, nullptr, nullptr);
        }
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
