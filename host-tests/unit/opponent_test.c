#include "support/duel.h"
#include "unit/native.h"

constexpr int TRIES = 200;

static struct take choose(struct position start, struct position position,
                          uint8_t level)
{
    return take_of(
        opponent_choose(catalog_find_table(&saved.game.rules, start.piles),
                        &start, &position, level));
}

static void a_lost_position_gets_a_legal_move_at_each_level(void **)
{
    struct position lost = {4, {1, 1, 1, 0}};
    for (int try = 0; try < TRIES; try++) {
        struct take take = choose(lost, lost, (uint8_t)(try % LEVEL_COUNT));
        assert_true(oracle_is_legal(heap_of(&lost), variant_now(), take));
    }
}

static void level_1_takes_one_of_the_last_two(void **)
{
    struct position two = {1, {2}};
    for (int try = 0; try < TRIES; try++) {
        assert_int_equal(choose(two, two, 0).count, 1);
    }
}

// The worst case: level 1, from the start, where it is always careless.
static void no_level_misses_a_win_in_one_or_moves_illegally(void **)
{
    for (int i = 0; i < catalog_table_count; i++) {
        const struct table *table = &catalog_tables[i];
        struct variant variant = variant_of(&table->rules);
        struct position position = {.piles =
                                        table->piles < 4 ? table->piles : 4};
        while (next_position(&position, table->matches)) {
            struct heap heap = heap_of(&position);
            if (oracle_is_over(heap, variant)) {
                continue;
            }
            struct take take =
                take_of(opponent_choose(table, &position, &position, 0));
            assert_true(oracle_is_legal(heap, variant, take));
            // Under misere the winner's last move is the last but one.
            if (oracle_wins(heap, variant) &&
                oracle_length(heap, variant) <= 2) {
                assert_false(oracle_wins(oracle_after(heap, take), variant));
            }
        }
    }
}

static int count_slips(struct position position, uint8_t level)
{
    int slips = 0;
    for (int try = 0; try < 10 * TRIES; try++) {
        struct take take = choose((struct position){1, {21}}, position, level);
        slips +=
            oracle_wins(oracle_after(heap_of(&position), take), variant_now());
    }
    return slips;
}

static void slips_come_early_more_than_late(void **)
{
    ask("game twentyone");
    for (uint8_t level = 0; level < LEVEL_COUNT - 1; level++) {
        int early = count_slips((struct position){1, {20}}, level);
        int late = count_slips((struct position){1, {6}}, level);
        assert_true(4 * early > 5 * late);
    }
}

static void each_level_clearly_beats_the_one_below(void **)
{
    static const char *const games[] = {"fiammiferi", "marienbad", "twentyone",
                                        "race110"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        ask("game %s", games[i]);
        double below = 0;
        for (uint8_t level = 0; level < LEVEL_COUNT; level++) {
            double rate = duel_win_rate(&catalog_games[session_now()->game],
                                        level, 70, 4000);
            assert_true(rate > below + 0.03);
            below = rate;
        }
    }
}

SUITE(opponent, TEST(a_lost_position_gets_a_legal_move_at_each_level),
      TEST(level_1_takes_one_of_the_last_two),
      TEST(no_level_misses_a_win_in_one_or_moves_illegally),
      TEST(slips_come_early_more_than_late),
      TEST(each_level_clearly_beats_the_one_below))
