// Every entry of the table in flash, and of tables that the chip builds,
// against the oracle.
#include <math.h>

#include "unit/native.h"

// Returns the position after the move, which must be legal and keep a win.
static struct heap check_advice(const struct rules *rules,
                                const struct position *position)
{
    struct heap heap = heap_of(position);
    struct variant variant = variant_of(rules);
    struct advice advice = advice_for(rules, position);
    assert_int_equal(advice.winning, oracle_wins(heap, variant));
    if (oracle_is_over(heap, variant)) {
        assert_int_equal(advice.move.count, 0);
        return heap;
    }
    assert_true(oracle_is_legal(heap, variant, take_of(advice.move)));
    struct heap after = oracle_after(heap, take_of(advice.move));
    if (advice.winning) {
        assert_false(oracle_wins(after, variant));
        // By induction, the player never beats level 5 from here.
        struct move played = opponent_choose(
            rules, position, position, (struct manner){LEVEL_COUNT - 1, true});
        assert_true(oracle_is_legal(heap, variant, take_of(played)));
        assert_false(oracle_wins(oracle_after(heap, take_of(played)), variant));
    }
    return after;
}

static void check_best(struct heap heap, struct heap after,
                       struct variant variant)
{
    if (oracle_wins(heap, variant)) {
        assert_int_equal(oracle_length(after, variant),
                         oracle_length(heap, variant) - 1);
        return;
    }
    struct take takes[MOST_TAKES];
    for (int i = oracle_takes(heap, variant, takes); i-- > 0;) {
        assert_true(oracle_chance(after, variant) >
                    oracle_chance(oracle_after(heap, takes[i]), variant) -
                        1e-9);
    }
}

static void each_entry_in_flash_is_the_fastest_win_or_best_defence(void **)
{
    for (enum ending ending = 0; ending < ENDING_COUNT; ending++) {
        struct rules rules = rules_of(ending, ANY_TAKE);
        struct position position = {.piles = 5};
        while (next_position(&position, 9)) {
            struct heap heap = heap_of(&position);
            assert_int_equal(table_look_up(&position, ending).winning,
                             bouton_wins(heap, ending == ENDING_MISERE));
            check_best(heap, check_advice(&rules, &position),
                       variant_of(&rules));
        }
    }
}

static void
a_built_table_wins_whatever_can_be_won_and_ends_the_game_when_it_can(void **)
{
    static const uint16_t sets[] = {0b110,    0b1110,       0b11010,
                                    0b111100, 0b1010101010, TAKES_UP_TO_15};
    for (size_t i = 0; i < 2 * COUNT_OF(sets); i++) {
        struct rules rules = rules_of((enum ending)(i % 2), sets[i / 2]);
        struct variant variant = variant_of(&rules);
        for (uint8_t piles = 1; piles <= 4; piles += 3) {
            struct position position = {.piles = piles};
            while (next_position(&position, piles == 1 ? MAX_LONE_PILE : 9)) {
                struct heap heap = heap_of(&position),
                            after = check_advice(&rules, &position);
                if (oracle_wins(heap, variant) &&
                    oracle_length(heap, variant) == 1) {
                    assert_true(oracle_is_over(after, variant));
                }
            }
        }
    }
}

static int count_losing_rows(enum ending ending, uint16_t takes)
{
    struct position start = {5, {9, 9, 9, 9, 9}}, row = {.piles = 5};
    struct rules rules = rules_of(ending, takes);
    int losing = 0;
    while (sorted_next(&row, &start)) {
        losing += !advice_is_winning(&rules, &row);
    }
    return losing;
}

static void losing_rows_number_as_published(void **)
{
    static const int published[][3] = {{ANY_TAKE, 149, 148},
                                       {0b110, 550, 559},
                                       {0b1110, 511, 510},
                                       {0b11010, 536, 545}};
    for (size_t i = 0; i < COUNT_OF(published); i++) {
        assert_int_equal(
            count_losing_rows(ENDING_MISERE, (uint16_t)published[i][0]),
            published[i][1]);
        assert_int_equal(
            count_losing_rows(ENDING_NORMAL, (uint16_t)published[i][0]),
            published[i][2]);
    }
}

static long defence_permille(struct position lost)
{
    position_play(&lost, table_look_up(&lost, ENDING_MISERE).move);
    return lround(1000 * oracle_chance(heap_of(&lost), variant_now()));
}

static void best_defence_has_the_published_chances(void **)
{
    assert_int_equal(defence_permille((struct position){3, {1, 2, 3}}), 392);
    assert_int_equal(defence_permille((struct position){3, {2, 5, 7}}), 826);
    assert_int_equal(defence_permille((struct position){4, {1, 3, 5, 7}}), 868);
}

static void the_race_is_lost_on_multiples_of_eleven(void **)
{
    ask("game race110");
    for (int total = 0; total < 110; total++) {
        assert_int_equal(ask("solve %d", 110 - total)[0],
                         total % 11 == 0 ? 'P' : 'V');
    }
}

SUITE(
    table, TEST(each_entry_in_flash_is_the_fastest_win_or_best_defence),
    TEST(a_built_table_wins_whatever_can_be_won_and_ends_the_game_when_it_can),
    TEST(losing_rows_number_as_published),
    TEST(best_defence_has_the_published_chances),
    TEST(the_race_is_lost_on_multiples_of_eleven))
