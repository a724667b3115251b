// Contacts that close slowly, crackle, or never reach zero ohms.
#include <stdio.h>

#include "system/screen_reader.h"

enum wear {
    FALLS_IN_5_MS,
    FALLS_IN_10_MS,
    FALLS_IN_20_MS,
    FALLS_EVENLY_IN_20_MS,
    BOUNCES_IN_OHMS,
    HAS_150_OHMS,
    CRACKLES,
    OPENS_SLOWLY,
    TOUCHES_AGAIN,
    STOPS_SHORT,
    WEAR_COUNT
};

static void hold_at(enum key key, double ohms, double ms)
{
    rig_key_set_ohms(rig, key, ohms);
    rig_run(rig, MS(ms));
}

// Any key reads as SELECT through the right resistance.
static void pose_as_select(double ms)
{
    hold_at(KEY_SELECT, 5, ms);
    rig_key_set(rig, KEY_SELECT, false);
}

static void press_worn(enum key key, enum wear wear)
{
    struct rig_keys *keys = &rig->keys;
    bool has_ladder = board_has(board, ROLE_KEY_LADDER);
    keys->slide_us = wear <= FALLS_IN_20_MS ? 5000 << wear : 0;
    keys->bounces_in_ohms = wear == BOUNCES_IN_OHMS;
    keys->bounce_us = keys->bounces_in_ohms ? 3000 : 0;
    keys->closed_ohms = wear == HAS_150_OHMS ? 150 : 5;
    rig_run(rig, US(chance_between(&rig->seed, 0, 1000)));
    for (int step = 200; wear == FALLS_EVENLY_IN_20_MS && step > 0; step--) {
        hold_at(key, step * 100, 0.1);
    }
    if (wear == STOPS_SHORT && has_ladder) {
        pose_as_select(1);
        keys->closed_ohms = key == KEY_LEFT ? 600 : 200;
    }
    rig_key_down(rig, key);
    for (int ms = 0; ms < 60; ms++) {
        hold_at(key,
                wear == CRACKLES ? chance_between(&rig->seed, 5, 200)
                                 : keys->closed_ohms,
                1);
    }
    keys->slide_us = wear == OPENS_SLOWLY ? 40000 : 0;
    rig_key_up(rig, key);
    if (wear == TOUCHES_AGAIN) {
        rig_run(rig, MS(chance_between(&rig->seed, 2, has_ladder ? 40 : 10)));
        pose_as_select(8);
    }
    rig_run(rig, MS(50));
    keys->slide_us = 0;
    keys->closed_ohms = 5;
}

// From the middle of a pile in the middle, each key leads to another move.
static void assert_acts_once(enum key key, enum wear wear)
{
    static const char *const moves[2][KEY_COUNT] = {
        {"2 4", "2 2", "1 1", "3 1", "2 3"},
        {"1 1", "3 1", "2 4", "2 2", "2 3"}};
    bool is_in_rows = board_display(board) != DISPLAY_LCD;
    drive_ask(rig, "new 6 6 6 6");
    drive_keys(rig, is_in_rows ? "DLL" : "RUU");
    press_worn(key, wear);
    if (key != KEY_SELECT) {
        assert_string_equal(drive_hear(rig), "");
        drive_keys(rig, "S");
    }
    rig_run(rig, MS(100));
    char expected[32];
    snprintf(expected, sizeof expected, "player 1 takes %s\n",
             moves[is_in_rows][key]);
    const char *heard = drive_hear(rig);
    assert_contains(heard, expected);
    assert_null(strstr(heard, "player 2 takes"));
}

static int ladders_to_try(void)
{
    return board_has(board, ROLE_KEY_LADDER) ? LADDER_TYPES : 1;
}

static void start_with_ladder(const struct ladder *ladder, enum wear wear)
{
    take_new_board();
    rig->keys.ladder = ladder;
    drive_power_cycle(rig);
    for (enum key key = KEY_UP;
         key < KEY_COUNT && board_has(board, ROLE_KEY_LADDER); key++) {
        press_worn(key, wear);
    }
    drive_ask(rig, "players 2");
}

static void assert_every_wear_is_outlived(void)
{
    for (enum wear wear = 0; wear < WEAR_COUNT; wear++) {
        for (enum key key = KEY_UP; key < KEY_COUNT; key++) {
            assert_acts_once(key, wear);
        }
    }
}

static void a_worn_key_acts_once_as_itself(void **)
{
    for (int round = 0; round < 3 * ladders_to_try(); round++) {
        start_with_ladder(&ladder_types[round / 3], FALLS_IN_5_MS);
        assert_every_wear_is_outlived();
    }
}

static void the_set_up_learns_from_worn_keys(void **)
{
    ONLY_IF(board_has(board, ROLE_KEY_LADDER));
    for (int type = 0; type < LADDER_TYPES; type++) {
        for (enum wear wear = FALLS_IN_20_MS; wear < STOPS_SHORT; wear++) {
            start_with_ladder(&ladder_types[type], wear);
            for (enum key key = KEY_UP; key < KEY_COUNT; key++) {
                assert_acts_once(key, FALLS_IN_5_MS);
                assert_acts_once(key, HAS_150_OHMS);
            }
        }
    }
}

static void an_unknown_make_of_shield_works_too(void **)
{
    static const struct ladder unknown = {{600, 0, 180, 400, 790}, 4700};
    ONLY_IF(board_has(board, ROLE_KEY_LADDER));
    start_with_ladder(&unknown, FALLS_IN_10_MS);
    assert_every_wear_is_outlived();
}

// However long it rests there, and however it then crackles.
static void an_arrow_that_passes_select_never_plays(void **)
{
    ONLY_IF(board_has(board, ROLE_KEY_LADDER));
    for (int ms = 1; ms < 100; ms += 3) {
        hold_at(KEY_SELECT, 5, ms);
        for (int step = 0; step < 20; step++) {
            hold_at(KEY_RIGHT, chance_between(&rig->seed, 5, 4000), 1);
            rig_key_set(rig, KEY_SELECT, false);
        }
        hold_at(KEY_RIGHT, OPEN_OHMS, 50);
    }
    assert_string_equal(drive_hear(rig), "");
}

SUITE(worn_keys, TEST(a_worn_key_acts_once_as_itself),
      TEST(the_set_up_learns_from_worn_keys),
      TEST(an_unknown_make_of_shield_works_too),
      TEST(an_arrow_that_passes_select_never_plays))
