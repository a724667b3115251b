// The journal: cuts, damage, strangers' data and wear.
#include <stdio.h>

#include "save/storage.h"
#include "simulator/chance.h"
#include "unit/native.h"

static struct saved load(void)
{
    journal_load();
    return saved;
}

static void do_something(uint64_t *seed)
{
    static const char *const lines[] = {
        "game random", "game race110", "undo", "level 2",
        "level auto",  "first toss",   "hint", "sound off"};
    struct take take =
        oracle_find(heap_now(), variant_now(), chance_between(seed, 0, 1));
    if (session_now()->is_over) {
        ask("new");
    } else if (take.count > 0 && chance_between(seed, 0, 4) > 0) {
        ask("take %d %d", take.pile + 1, take.count);
    } else {
        ask("%s", lines[chance_between(seed, 0, COUNT_OF(lines) - 1)]);
    }
}

// Cuts the power during each write of each save. The byte is left as anything
// at all in the first saves, and as a few values in the many after them.
static void cut_every_write(void)
{
    constexpr int MOST_WRITES = 320;
    static struct native_eeprom during[MOST_WRITES];
    uint64_t seed = 1;
    finish_saving();
    for (int save = 0; save < 250; save++) {
        struct saved before = saved;
        do_something(&seed);
        struct saved after = saved;
        int writes = 0;
        while (journal_is_busy()) {
            int had = eeprom.writes;
            journal_step();
            during[writes] = eeprom;
            writes += eeprom.writes - had;
        }
        struct native_eeprom finished = eeprom;
        for (int cut = 0; cut < writes; cut++) {
            for (int value = save < 3 ? 0 : 0xA5 % 90; value < 256;
                 value += save < 3 ? 1 : 90) {
                eeprom = during[cut];
                eeprom.bytes[eeprom.last_address] = (uint8_t)value;
                struct saved found = load();
                assert_true(same(&found, &before) || same(&found, &after));
            }
        }
        // Go on from one of the cuts, or from the finished save.
        eeprom = writes > 0 && save % 3 == 0
                     ? during[chance_between(&seed, 0, writes - 1)]
                     : finished;
        boot();
        assert_true(save % 3 == 0 || same(&saved, &after));
        finish_saving();
    }
}

static void use_window(uint16_t bytes)
{
    suite_set_up(nullptr);
    eeprom.window = bytes;
    boot();
}

static void a_cut_at_any_byte_leaves_the_last_or_previous_state(void **)
{
    cut_every_write();
    use_window(STORAGE_LEAST_BYTES);
    cut_every_write();
}

static void changes_during_a_save_are_not_lost_or_mixed(void **)
{
    constexpr int STATES = 3000;
    static struct saved was[STATES];
    uint64_t seed = 2;
    finish_saving();
    for (int count = 0; count < STATES; count++) {
        was[count] = saved;
        do_something(&seed);
        for (int steps = chance_between(&seed, 0, count % 200 < 100 ? 6 : 30);
             steps > 0; steps--) {
            journal_step();
        }
        if (count == STATES / 2) {
            memset(eeprom.bytes, 0xFF, EEPROM_BYTES);
            eeprom.window = STORAGE_LEAST_BYTES;
            boot();
            finish_saving();
        } else if (count % 200 == 99 || (count % 200 > 100 && count % 7 == 0)) {
            struct saved last = saved, found = load();
            int back = count;
            while (back >= 0 && !same(&found, &was[back]) &&
                   !same(&found, &last)) {
                back--;
            }
            assert_true(back >= 0);
            boot();
        }
    }
    finish_saving();
    struct saved last = saved, found = load();
    assert_true(same(&found, &last));
}

static void a_flipped_bit_never_gives_a_state_that_never_was(void **)
{
    constexpr int STATES = 80;
    static struct saved was[STATES];
    uint64_t seed = 3;
    for (int count = 0; count < STATES; count++) {
        do_something(&seed);
        finish_saving();
        was[count] = saved;
    }
    struct native_eeprom sound = eeprom;
    for (int address = 0; address < EEPROM_BYTES; address++) {
        eeprom = sound;
        eeprom.bytes[address] ^= (uint8_t)(1 << address % 8);
        struct saved found = load();
        int count = 0;
        while (count < STATES && !same(&found, &was[count])) {
            count++;
        }
        assert_true(count < STATES);
        // And saving goes on.
        boot();
        ask("game marienbad");
        finish_saving();
        struct saved last = saved;
        found = load();
        assert_true(same(&found, &last));
    }
}

static void another_sketchs_eeprom_gives_the_defaults(void **)
{
    struct saved defaults = saved;
    uint64_t seed = 4;
    for (int round = 0; round < 2000; round++) {
        if (round < 256) {
            memset(eeprom.bytes, round, EEPROM_BYTES);
        } else {
            chance_fill(&seed, eeprom.bytes, EEPROM_BYTES);
            eeprom.bytes[1] = eeprom.bytes[513] =
                0xA5; // as if a record followed
            eeprom.bytes[4] |= (uint8_t)(round % 2 ? 0xFF : 0);
        }
        boot();
        assert_true(same(&saved, &defaults));
        ask("take 1 1");
        finish_saving();
        assert_int_equal(load().game.history.length, 2);
    }
}

// A sound record of a game that this build cannot play, or of nonsense.
static void a_strange_game_is_dropped_and_the_rest_kept(void **)
{
    uint64_t seed = 5;
    ask("language it");
    play_out(true);
    for (int round = 0; round < 5000; round++) {
        ask("game %s", catalog_games[round % catalog_game_count].name);
        uint8_t *game = (uint8_t *)&saved.game;
        for (int hits = 1 + round % 3; hits > 0; hits--) {
            saved_set(&game[chance_between(&seed, 0, 15)],
                      (uint8_t)chance_between(&seed, 0, round % 2 ? 9 : 255));
        }
        finish_saving();
        boot();
        const struct position *position = &session_now()->position;
        assert_between(position->piles, 1, catalog_piles);
        assert_true(position->piles == 1 ||
                    position_largest_pile(position) <= catalog_matches);
        assert_int_equal(session_now()->is_over,
                         !position_has_move(position, &saved.game.rules));
        lcd();
        assert_contains(ask("new"), "ok\n");
        assert_int_equal(saved.settings[SETTING_LANGUAGE], 1);
        assert_true(saved.score.stats[4][STAT_WINS] >= 1);
    }
    saved_set(&saved.settings[SETTING_LEVEL], 200);
    finish_saving();
    boot();
    assert_int_equal(saved.settings[SETTING_LEVEL], 4);
}

// With every stat and the whole history in use, which makes banks fill
// fastest.
static double moves_until_worn_out(uint16_t window, const char *game,
                                   const char *players)
{
    enum { MOVES = 40000, ENDURANCE = 100000 };
    uint64_t seed = 6;
    use_window(window);
    for (int byte = 0; byte < (int)sizeof saved.score.stats; byte++) {
        saved_set((uint8_t *)saved.score.stats + byte, 1);
    }
    ask("players 2");
    ask("game race110");
    while (ask("take 1 1")[0] != 'e') { // fills the history
    }
    ask("players %s", players);
    ask("game %s", game);
    int moves = 0;
    while (moves < MOVES) {
        struct take takes[MOST_TAKES];
        int count = oracle_takes(heap_now(), variant_now(), takes);
        int had = count > 0 ? saved.game.history.length : 0;
        if (count > 0) {
            struct take take = takes[chance_between(&seed, 0, count - 1)];
            session_take(
                (struct move){(uint8_t)take.pile, (uint8_t)take.count});
        } else {
            setup_start_again();
        }
        moves += saved.game.history.length - had;
        finish_saving();
        if (moves % 8 == 0) { // the banks' sequence number wraps several times
            struct saved last = saved, found = load();
            assert_true(same(&found, &last));
        }
    }
    uint32_t worst = 0;
    for (int address = 0; address < EEPROM_BYTES; address++) {
        worst = eeprom.wear[address] > worst ? eeprom.wear[address] : worst;
    }
    return (double)moves * ENDURANCE / worst;
}

static void the_eeprom_lasts_two_million_moves(void **)
{
    static const char *const games[] = {"fiammiferi", "random", "race110"};
    for (int round = 0; round < 6; round++) {
        const char *players = round % 2 ? "2" : "1";
        const char *game = games[round / 2];
        double moves = moves_until_worn_out(EEPROM_BYTES, game, players);
        double fewer = moves_until_worn_out(STORAGE_LEAST_BYTES, game, players);
        print_message("%s, players %s: %.1f million moves; %.2f in %d bytes\n",
                      game, players, moves / 1e6, fewer / 1e6,
                      STORAGE_LEAST_BYTES);
        assert_true(moves >= 2e6 && fewer >= 250e3);
    }
}

SUITE(saves, TEST(a_cut_at_any_byte_leaves_the_last_or_previous_state),
      TEST(changes_during_a_save_are_not_lost_or_mixed),
      TEST(a_flipped_bit_never_gives_a_state_that_never_was),
      TEST(another_sketchs_eeprom_gives_the_defaults),
      TEST(a_strange_game_is_dropped_and_the_rest_kept),
      TEST(the_eeprom_lasts_two_million_moves))
