#include "support/duel.h"
#include "unit/native.h"

constexpr int TRIES = 200;

static struct take choose(struct position start, struct position position,
                          uint8_t level)
{
    return take_of(opponent_choose(&saved.game.rules, &start, &position,
                                   (struct manner){level, false}));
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
    static const uint16_t sets[] = {ANY_TAKE, TAKES_1_TO_3, 0b11010, 0b101100};
    for (size_t i = 0; i < 2 * COUNT_OF(sets); i++) {
        struct rules rules = rules_of((enum ending)(i % 2), sets[i / 2]);
        struct variant variant = variant_of(&rules);
        struct position position = {.piles = 4};
        while (next_position(&position, 9)) {
            struct heap heap = heap_of(&position);
            if (oracle_is_over(heap, variant)) {
                continue;
            }
            struct take take = take_of(opponent_choose(
                &rules, &position, &position, (struct manner){}));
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

// A player who always gives the same right replies, and has a win in the
// streak.
static int count_different_games(void)
{
    static struct history games[20];
    int different = 0;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        ask("new");
        play_out(true);
        games[i] = (struct history){};
        for (uint8_t move = 0; move < session_history()->length; move++) {
            history_add(&games[i], history_move(session_history(), move));
        }
        size_t same = 0;
        while (memcmp(&games[same], &games[i], sizeof *games) != 0) {
            same++;
        }
        different += same == i;
    }
    return different;
}

static void the_defence_varies_only_once_it_has_been_beaten(void **)
{
    ask("game marienbad");
    struct heap first_defence = heap_now();
    for (int game = 0; game < 20; game++) {
        play_out(false);
        ask("new");
        struct heap defence = heap_now();
        assert_memory_equal(&defence, &first_defence, sizeof defence);
    }
    assert_in_range(count_different_games(), 9, 18); // 13.5 by calculation
}

static void each_winning_move_is_as_likely_as_the_next(void **)
{
    int chosen[3] = {};
    struct position position = {3, {3, 5, 7}};
    for (int try = 0; try < 900; try++) {
        chosen[choose(position, position, LEVEL_COUNT - 1).pile]++;
    }
    for (int pile = 0; pile < 3; pile++) {
        assert_in_range(chosen[pile], 250, 350);
    }
}

SUITE(opponent, TEST(the_defence_varies_only_once_it_has_been_beaten),
      TEST(each_winning_move_is_as_likely_as_the_next),
      TEST(a_lost_position_gets_a_legal_move_at_each_level),
      TEST(level_1_takes_one_of_the_last_two),
      TEST(no_level_misses_a_win_in_one_or_moves_illegally),
      TEST(slips_come_early_more_than_late),
      TEST(each_level_clearly_beats_the_one_below))
