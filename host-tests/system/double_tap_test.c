// One press, one meaning: the second tap of two does nothing to the game, and a
// deliberate press half a second later works.
#include "system/screen_reader.h"

static void tap_at(uint64_t time, enum key key)
{
    rig_run(rig, time - rig_now(rig));
    rig_key_press(rig, key);
}

// Returns when the second began.
static uint64_t tap_twice(enum key key, int apart_ms)
{
    uint64_t first = rig_now(rig) + MS(DRIVE_LOOK_MS);
    tap_at(first, key);
    tap_at(first + MS(apart_ms), key);
    return first + MS(apart_ms);
}

static void assert_shows(const char *text)
{
    assert_contains(drive_ask(rig, "show"), text);
}

static void it_never_moves_for_the_other_player(void **)
{
    drive_ask(rig, "players 2");
    for (int apart_ms = 90; apart_ms <= 300; apart_ms += 30) {
        drive_ask(rig, "new 7 1");
        uint64_t second = tap_twice(KEY_SELECT, apart_ms);
        tap_at(second + MS(500), KEY_SELECT);
        assert_shows("piles 5 1\nplayer 1's turn");
    }
}

static void it_leaves_the_result_and_its_review(void **)
{
    drive_ask(rig, "first you");
    drive_ask(rig, "new 1");
    tap_twice(KEY_SELECT, 120);
    assert_int_equal(read_display(LONE_PILE).winner, ACTOR_MACHINE);
    tap_twice(KEY_SELECT, 120); // a new game, and no move in it
    assert_shows("piles 1\nyour turn");

    drive_ask(rig, "rules normal");
    drive_ask(rig, "new 2");
    drive_keys(rig, "S");
    tap_twice(KEY_SELECT, 120); // cuts the machine's last move short
    assert_int_equal(read_display(LONE_PILE).winner, ACTOR_MACHINE);
    drive_keys(rig, "US");
    assert_review_shows(LONE_PILE, 2);
}

static void it_makes_no_first_move(void **)
{
    drive_menu(rig, ITEM_NEW_GAME);
    tap_twice(KEY_SELECT, 120);
    assert_shows("piles 3 3 3\n");
    drive_menu(rig, ITEM_HINT);
    tap_twice(KEY_SELECT, 120);
    assert_shows("piles 3 3 3\n");
}

static void taps_through_a_lessons_pages_stop_at_its_game(void **)
{
    drive_menu(rig, ITEM_LESSONS);
    drive_keys(rig, "S");
    uint64_t next = rig_now(rig);
    while (drive_view(rig).screen != SCREEN_PLAY) {
        tap_at(next += MS(120), KEY_SELECT);
    }
    tap_at(next + MS(120), KEY_SELECT);
    assert_string_equal(drive_ask(rig, "undo"), "error: nothing to undo\n");
}

// Whenever it comes, a press that is meant to skip the machine's move only does
// that.
static void a_press_for_the_machines_move_makes_none(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    drive_ask(rig, "first machine");
    for (int ms = 1100; ms < 1500; ms += 40) {
        uint64_t began = rig_now(rig);
        drive_ask(rig, "new 3 3 3");
        tap_at(began + MS(ms), KEY_SELECT);
        assert_string_equal(drive_ask(rig, "undo"), "error: nothing to undo\n");
    }
}

SUITE(double_tap, TEST(it_never_moves_for_the_other_player),
      TEST(it_leaves_the_result_and_its_review), TEST(it_makes_no_first_move),
      TEST(taps_through_a_lessons_pages_stop_at_its_game),
      TEST(a_press_for_the_machines_move_makes_none))
