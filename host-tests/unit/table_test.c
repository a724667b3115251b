// Every entry of every table, against the oracle.
#include <math.h>

#include "unit/native.h"

typedef void (*check_fn)(const struct table *table,
                         const struct position *position);

static void for_every_position(check_fn check)
{
    for (int i = 0; i < catalog_table_count; i++) {
        const struct table *table = &catalog_tables[i];
        struct position position = {.piles = table->piles};
        while (next_position(&position, table->matches)) {
            check(table, &position);
        }
    }
}

static void check_entry(const struct table *table,
                        const struct position *position)
{
    struct heap heap = heap_of(position);
    struct variant variant = variant_of(&table->rules);
    struct advice advice = table_look_up(table, position);
    assert_int_equal(advice.winning, oracle_wins(heap, variant));
    if (variant.takes == TAKES_ANY) {
        assert_int_equal(advice.winning, bouton_wins(heap, variant.is_misere));
    }
    if (oracle_is_over(heap, variant)) {
        assert_int_equal(advice.move.count, 0);
        return;
    }
    assert_true(oracle_is_legal(heap, variant, take_of(advice.move)));
    struct heap after = oracle_after(heap, take_of(advice.move));
    if (advice.winning) {
        assert_false(oracle_wins(after, variant));
        assert_int_equal(oracle_length(after, variant),
                         oracle_length(heap, variant) - 1);
        // By induction, the player never beats level 5 from here.
        struct move played =
            opponent_choose(table, position, position, LEVEL_COUNT - 1);
        assert_false(oracle_wins(oracle_after(heap, take_of(played)), variant));
        return;
    }
    struct take takes[MOST_TAKES];
    for (int i = oracle_takes(heap, variant, takes); i-- > 0;) {
        assert_true(oracle_chance(after, variant) >
                    oracle_chance(oracle_after(heap, takes[i]), variant) -
                        1e-9);
    }
}

static void each_entry_is_the_fastest_win_or_best_defence(void **)
{
    for_every_position(check_entry);
}

static int count_losing_rows(struct rules rules)
{
    struct position start = {5, {9, 9, 9, 9, 9}}, row = {.piles = 5};
    const struct table *table = catalog_find_table(&rules, start.piles);
    int losing = 0;
    while (sorted_next(&row, &start)) {
        losing += !table_look_up(table, &row).winning;
    }
    return losing;
}

static void losing_rows_number_as_published(void **)
{
    assert_int_equal(
        count_losing_rows((struct rules){ENDING_MISERE, {0xFE, 0xFF}}), 149);
    assert_int_equal(
        count_losing_rows((struct rules){ENDING_NORMAL, {0xFE, 0xFF}}), 148);
    assert_int_equal(
        count_losing_rows((struct rules){ENDING_MISERE, {0x0E, 0}}), 511);
    assert_int_equal(
        count_losing_rows((struct rules){ENDING_NORMAL, {0x0E, 0}}), 510);
    assert_int_equal(
        count_losing_rows((struct rules){ENDING_MISERE, {0x1A, 0}}), 536);
}

static long defence_permille(struct position lost)
{
    position_play(&lost, table_look_up(session_now()->table, &lost).move);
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

SUITE(table, TEST(each_entry_is_the_fastest_win_or_best_defence),
      TEST(losing_rows_number_as_published),
      TEST(best_defence_has_the_published_chances),
      TEST(the_race_is_lost_on_multiples_of_eleven))
