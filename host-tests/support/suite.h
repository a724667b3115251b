// cmocka, and a way for each file to bring its own group of tests.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#ifdef __clang_analyzer__ // it cannot see that a failed assertion ends the test
#undef assert_non_null
#define assert_non_null(pointer) ((pointer) ? (void)0 : __builtin_abort())
#endif

// SUITE(name, TEST(a), TEST(b))
#define TEST(function)                                                         \
    {#function, function, suite_set_up, suite_tear_down, nullptr}
#define SUITE(name, ...)                                                       \
    [[gnu::constructor]] static void add_##name(void)                          \
    {                                                                          \
        static const struct CMUnitTest tests[] = {__VA_ARGS__};                \
        suite_add(#name, tests, sizeof tests / sizeof *tests);                 \
    }

// Both included. cmocka 1 and 2 have no name for this in common.
#define assert_between(value, least, most)                                     \
    do {                                                                       \
        long long number = (long long)(value);                                 \
        if (number < (long long)(least) || number > (long long)(most)) {       \
            fail_msg("%s is %lld, and not from %lld to %lld", #value, number,  \
                     (long long)(least), (long long)(most));                   \
        }                                                                      \
    } while (0)

#define assert_contains(text, part)                                            \
    do {                                                                       \
        const char *whole = (text);                                            \
        if (strstr(whole, part) == nullptr) {                                  \
            fail_msg("\"%s\" lacks \"%s\"", whole, part);                      \
        }                                                                      \
    } while (0)

void suite_add(const char *name, const struct CMUnitTest *tests, size_t count);

// Runs the tests whose names match the pattern in $ONLY, or else all.
// Returns the exit status.
int suite_run_all(const char *label);

// Each test program defines these.
int suite_set_up(void **state);
int suite_tear_down(void **state);
