// The reasons: true of the table, the simplest that holds, and in words.
#include <stdio.h>

#include "game/reason.h"
#include "unit/native.h"

static enum reason_kind kind_of(const struct rules *rules,
                                const struct position *position)
{
    struct reason reason;
    reason_find(&reason, rules, position, (struct move){0, 0});
    return reason.kind;
}

// On takes of 1 to some limit a pattern holds just where the table says P, and
// on other takes nowhere.
static void every_reason_agrees_with_the_table(void **)
{
    static const uint16_t sets[] = {ANY_TAKE,   0b110,   0b1110,   0b11110,
                                    0b11111110, 0b11010, 0b111100, 0b1010};
    for (size_t i = 0; i < 4 * COUNT_OF(sets); i++) {
        unsigned takes = sets[i / 4];
        struct rules rules = rules_of((enum ending)(i % 2), (uint16_t)takes);
        bool has_patterns = takes == (2U << __builtin_popcount(takes)) - 2;
        struct position position = {.piles = i % 4 < 2 ? 5 : 1};
        do {
            assert_int_equal(kind_of(&rules, &position) != REASON_TABLE,
                             has_patterns &&
                                 !advice_is_winning(&rules, &position));
        } while (next_position(
            &position,
            position.piles == 1 && takes != ANY_TAKE ? MAX_LONE_PILE : 9));
    }
}

static void each_reason_is_the_simplest_as_often_as_published(void **)
{
    static const struct {
        struct rules rules;
        int singles, twins, groups;
    } counts[] = {{{ENDING_MISERE, {0xFE, 0xFF}}, 3, 52, 94},
                  {{ENDING_NORMAL, {0xFE, 0xFF}}, 2, 52, 94},
                  {{ENDING_MISERE, {0x0E, 0}}, 126, 225, 160},
                  {{ENDING_NORMAL, {0x0E, 0}}, 125, 225, 160}};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        struct position start = {5, {9, 9, 9, 9, 9}}, row = {.piles = 5};
        int found[REASON_GROUPS + 1] = {};
        while (sorted_next(&row, &start)) {
            found[kind_of(&counts[i].rules, &row)]++;
        }
        assert_int_equal(found[REASON_SINGLES], counts[i].singles);
        assert_int_equal(found[REASON_TWINS], counts[i].twins);
        assert_int_equal(found[REASON_GROUPS], counts[i].groups);
    }
}

static void why_gives_the_reason_in_one_line(void **)
{
    static const char *const cases[][3] = {
        {"rules misere", "new 5", "take 1 4\nLeave just one"},
        {"rules misere", "new 1 1 4", "take 3 3\nOdd singles: 1 1 1"},
        {"rules misere", "new 2 5", "take 2 3\nLeave twins: 2 2"},
        {"rules misere", "new 4 1 4 2", "take 4 1\nLeave twins: 1 1 4 4"},
        {"rules misere", "new 1 2 7", "take 3 4\nLeave 1 2 3"},
        {"rules misere", "new 9 8 3", "take 3 2\nPair the groups: 8+1 8 1"},
        {"rules misere", "new 2 2", "no winning move"},
        {"rules normal", "new 5", "take 1 5\nTake the last!"},
        {"rules normal", "new 1 5", "take 2 4\nEven singles: 1 1"},
        {"rules normal 3", "new 4 1", "Hide the 4s: 0 0. Even singles: 0"},
        {"rules normal 3", "new 14", "take 1 2\nLeave 12, 8, 4"},
        {"rules misere 3", "new 6 7", "Hide the 4s: 2 2. Leave twins: 2 2"},
        {"game twentyone", "new 20", "take 1 3\nLeave 17, 13, 9"},
        {"game race110", "take 1 1", "no winning move"},
        {"game race110", "new 47", "take 1 3\nReach 3, 14, 25"},
        {"game test134", "new 2", "take 1 1\nLeave 1"},
    };
    ask("first you");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ask("new 1");
        ask("%s", cases[i][0]);
        ask("%s", cases[i][1]);
        const char *reply = ask("why");
        assert_contains(reply, cases[i][2]);
        assert_string_equal(strstr(reply, cases[i][2]) + strlen(cases[i][2]),
                            "\nok\n");
    }
    ask("lesson 12");
    ask("language it");
    char series[32];
    snprintf(series, sizeof series, "\nReach %d, ",
             110 - heap_now().piles[0] / 11 * 11);
    assert_contains(ask("why"), series);
}

static void the_lcd_takes_turns_at_the_move_and_its_reason(void **)
{
    static const char *const cases[][4] = {
        {"new 2 5", "Hint: take 3|", "Leave twins: 2 2| 2ii>5ii!!!",
         "Leave twins: 2 2|"},
        {"new 2 4 7", "Hint: take 1|", "Pair the groups:|2 4 4+2",
         "Pair the groups:|"},
        {"new 3 5 6 7 9", "Hint: take 2|", "|2+1 4+1 4+2 4+2+",
         "4+2 4+2+1 4+2+1"},
        {"rules misere 3", "Hint: take ", "Hide the 4s:|", ":|"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ask("%s", cases[i][0]);
        press("MS");
        for (int part = 1; part <= 3; part++, wait_beats(32)) {
            assert_contains(lcd(), cases[i][part]);
        }
        assert_contains(lcd(), cases[i][1]);
    }
}

static void the_longest_reasons_fit_in_each_language(void **)
{
    struct position position = {.piles = 5};
    ask("first you");
    for (int round = 0; next_position(&position, 9); round++) {
        if (round % 11 == 0 && setup_lay_out(&position) == ACCEPTED) {
            ask("language %s", round % 2 ? "it" : "en");
            ask("rules misere %s", round % 3 ? "" : "3");
            assert_contains(ask("why"), "\nok\n");
            for (int part = 0; part < 2; part++) {
                wait_beats(32);
                assert_non_null(strchr(lcd(), '|'));
            }
        }
    }
}

SUITE(reason, TEST(every_reason_agrees_with_the_table),
      TEST(each_reason_is_the_simplest_as_often_as_published),
      TEST(why_gives_the_reason_in_one_line),
      TEST(the_lcd_takes_turns_at_the_move_and_its_reason),
      TEST(the_longest_reasons_fit_in_each_language))
