// fiammiferi-table and make-catalog, built under the sanitizers.
#include <stdio.h>
#include <stdlib.h>

#include "simulator/chance.h"
#include "support/shell.h"
#include "unit/native.h"

#define TABLE BUILD_FOLDER "/unit/fiammiferi-table"
#define CATALOG BUILD_FOLDER "/unit/make-catalog"

static void it_prints_fantins_table(void **)
{
    static const char *const spellings[] = {
        "3 3 3",
        "3,3,3",
        "3-3-3",
        "'3; 3;3'",
        "' 3, 3 ,3 '",
        "'3 - 3 - 3'",
        "03 3,3,",
        "-e MISERE --takes Any 3 3 3",
        "--ending misère -t '1, 2-3' 3 3 3"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_int_equal(shell(TABLE
                               " %s | cmp - host-tests/unit/table-333.txt",
                               spellings[i])
                             .status,
                         0);
    }
}

static void large_piles_are_separated_by_dashes(void **)
{
    assert_contains(shell(TABLE " 10 1").output, "\n1-1, V 0-1\n1-2, V 0-1\n");
    assert_contains(shell(TABLE " -e normal -t 1-10 110").output,
                    "\n11, P 1, 2, 3, 4, 5, 6, 7, 8, 9, 10\n12, V 11\n");
    // Subtract-a-square is lost on 2, 5, 7, 10, 12, 15, 17, 20, 22, 34.
    assert_string_equal(
        shell(TABLE
              " -e normal -t 1,4,9,16,25 35 | awk -F, '/P/ {printf $1 \" \"}'")
            .output,
        "2 5 7 10 12 15 17 20 22 34 ");
}

static void only_rows_within_the_start_are_made(void **)
{
    // Fifteen piles of 0 or 1 lie in 16 ways, and the last has 1 to 255.
    assert_string_equal(
        shell(TABLE " 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,255 | wc -l").output,
        "4080\n");
}

static void takes_of_1_3_4_have_the_published_counts(void **)
{
    assert_string_equal(shell(TABLE " -t 1,3,4 9,9,9,9,9 | grep -c P").output,
                        "536\n");
    assert_string_equal(
        shell(TABLE " -t 1,3,4 -e normal 9,9,9,9,9 | grep -c P").output,
        "545\n");
}

static void check_record(const char *record, struct variant variant)
{
    struct heap heap = {{0}};
    struct take take;
    char verdict;
    int length;
    assert_int_equal(sscanf(record, "%d,%d,%d,%c,%d,%d,%d", &heap.piles[0],
                            &heap.piles[1], &heap.piles[2], &verdict,
                            &take.pile, &take.count, &length),
                     7);
    take.pile--;
    assert_int_equal(verdict, oracle_wins(heap, variant) ? 'V' : 'P');
    assert_int_equal(length, oracle_length(heap, variant));
    assert_int_equal(oracle_is_legal(heap, variant, take), length > 0);
}

static void csv_agrees_with_the_oracle_under_random_rules(void **)
{
    uint64_t seed = 7;
    for (int round = 0; round < 8; round++) {
        int takes[3];
        struct variant variant = {0, round % 2};
        for (int i = 0; i < 3; i++) {
            takes[i] = chance_between(&seed, 1, 6);
            variant.takes |= 1U << takes[i];
        }
        const char *line = shell(TABLE " --csv -e %s -t %d,%d,%d 9 %d 7",
                                 variant.is_misere ? "misere" : "normal",
                                 takes[0], takes[1], takes[2], round)
                               .output;
        assert_contains(
            line,
            "pile3,verdict,take_pile,take_count,moves_left,chance\n0,0,1,");
        while (*(line = strchr(line, '\n') + 1) != '\0') {
            check_record(line, variant);
        }
    }
}

static void bad_arguments_are_refused_with_the_cause(void **)
{
    static const char *const cases[][2] = {
        {"", "no matches"},
        {"0 0", "no matches"},
        {"three", "whole numbers"},
        {"3.5", "whole numbers"},
        {"'3 -1'", "whole numbers"},
        {"3,,3", "whole numbers"},
        {"3 -1", "piles are from 0"},
        {"256", "at most 255"},
        {"99999999999999999999999", "at most 255"},
        {"1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "at most 16 piles"},
        {"99,99,99,99,99,99,99,99,99", "the limit is 10000000"},
        {"-t 0 3", "from 1 to 255"},
        {"-t 1-256 3", "from 1 to 255"},
        {"-t 3-1 3", "numbers and ranges"},
        {"-t 1- 3", "numbers and ranges"},
        {"-t some 3", "numbers and ranges"},
        {"-e %s%s 3", "'%s%s': the ending is misere or normal"},
        {"3 3 3 >/dev/full", "cannot write"},
        {"9 9 9 9 9 >/dev/full", "cannot write"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct outcome outcome = shell(TABLE " %s", cases[i][0]);
        assert_between(outcome.status, 1, 2);
        assert_contains(outcome.output, cases[i][1]);
    }
}

static void it_has_help_and_a_version(void **)
{
    assert_contains(shell(TABLE " --help").output, "--takes LIST");
    assert_string_equal(shell(TABLE " --version").output,
                        "fiammiferi-table " VERSION "\n");
}

static void a_display_gets_the_games_that_fit(void **)
{
    const char *output = shell(CATALOG " 4 7").output;
    assert_contains(output,
                    "pyramid is left out: this display shows 4 piles of 7");
    assert_contains(output, "\"marienbad\"");
    assert_null(strstr(output, "\"pyramid\""));
    assert_contains(shell(CATALOG " 3 3").output, "testdraw is left out");
    assert_contains(shell(CATALOG " 6 9").output, "3 to 5 piles");
    assert_contains(shell(CATALOG " 2 9").output, "3 to 5 piles");
    assert_contains(shell(CATALOG " 5 10").output, "3 to 9 matches");
    assert_int_equal(shell(CATALOG).status, 1);
}

static void the_p_filter_keeps_exactly_the_p_rows(void **)
{
    assert_string_equal(shell(TABLE " --only-p 3 3 3").output,
                        "001, P 000\n022, P 002, 012\n033, P 003, 013, 023\n"
                        "111, P 011\n123, P 012, 013, 023, 112, 113, 122\n");
    // The published counts; a CSV has its header too.
    assert_string_equal(shell(TABLE " -p 9,9,9,9,9 | wc -l").output, "149\n");
    assert_string_equal(
        shell(TABLE " -pc -t 1-3 9,9,9,9,9 | cut -d, -f6 | uniq -c | xargs")
            .output,
        "1 verdict 511 P\n");
    assert_string_equal(shell(TABLE " -p -e normal 5").output, "");
}

#ifdef __SANITIZE_ADDRESS__ // it cannot start under ulimit
#define WITH_LITTLE_MEMORY                                                     \
    "ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=50 "
#else
#define WITH_LITTLE_MEMORY "ulimit -v 50000; "
#endif

static void a_full_disk_and_a_full_memory_are_named(void **)
{
    assert_contains(shell("(" TABLE " --help >/dev/full)").output,
                    "cannot write");
    struct outcome outcome =
        shell(WITH_LITTLE_MEMORY TABLE " --csv 21,21,21,21,21,21,21,22");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.output, "memory");
}

SUITE(solver, TEST(it_prints_fantins_table),
      TEST(large_piles_are_separated_by_dashes),
      TEST(only_rows_within_the_start_are_made),
      TEST(takes_of_1_3_4_have_the_published_counts),
      TEST(csv_agrees_with_the_oracle_under_random_rules),
      TEST(bad_arguments_are_refused_with_the_cause),
      TEST(it_has_help_and_a_version), TEST(a_display_gets_the_games_that_fit),
      TEST(the_p_filter_keeps_exactly_the_p_rows),
      TEST(a_full_disk_and_a_full_memory_are_named))
