// Real contacts: bounce, spikes, chords, and every make of key ladder.
#include <stdlib.h>

#include "system/screen_reader.h"

static enum key more_key(void)
{
    return board_display(board) == DISPLAY_LCD ? KEY_UP : KEY_LEFT;
}

static int marked_count(void)
{
    return read_display(SEVERAL_PILES).marked.count;
}

static void ten_ms_of_bounce_make_one_action(void **)
{
    drive_ask(rig, "players 2");
    rig->keys.bounce_us = 10000;
    for (int round = 0; round < 20; round++) {
        drive_ask(rig, "new 7 7");
        for (int press = 0; press < 4; press++) {
            rig_key_press(rig, more_key());
        }
        drive_keys(rig, "S");
        assert_contains(drive_ask(rig, "show"), "piles 2 7\n");
    }
}

static void a_spike_does_nothing(void **)
{
    for (int spike = 0; spike < 1000; spike++) {
        enum key key = spike % 2 ? more_key() : KEY_SELECT;
        rig_key_set(rig, key, true);
        rig_run(rig, US(100));
        rig_key_set(rig, key, false);
        rig_run(rig, US(25007));
    }
    assert_int_equal(marked_count(), 1);
    assert_string_equal(drive_hear(rig), "");
}

static void two_keys_at_once_make_no_move(void **)
{
    for (int order = 0; order < 4 * KEY_SELECT; order++) {
        enum key keys[2] = {KEY_SELECT, (enum key)(order / 4)};
        rig_key_down(rig, keys[order & 1]);
        rig_run(rig, MS(order % 3 * 30));
        rig_key_down(rig, keys[!(order & 1)]);
        rig_run(rig, MS(80));
        rig_key_up(rig, keys[order >> 1 & 1]);
        rig_run(rig, MS(60));
        rig_key_up(rig, keys[!(order >> 1 & 1)]);
        rig_run(rig, MS(100));
    }
    assert_string_equal(drive_hear(rig), "");
}

static void a_held_arrow_repeats_after_400_ms(void **)
{
    drive_ask(rig, "new 7 6");
    for (int ms = 390, expected = 2; ms <= 460; ms += 70, expected += 2) {
        rig_key_down(rig, more_key());
        rig_run(rig, MS(ms));
        rig_key_up(rig, more_key());
        assert_int_equal(marked_count(), expected);
    }
}

static void assert_asks_for(const char *key)
{
    struct panel panel;
    rig_run(rig, MS(50));
    panel_capture(rig, &panel);
    assert_contains(panel.text[1], key);
}

static void assert_all_keys_work(void)
{
    drive_ask(rig, "players 2");
    drive_ask(rig, "new 5 5 5");
    drive_keys(rig, "RRLUUUDS");
    assert_contains(drive_ask(rig, "show"), "piles 5 2 5\n");
}

static void every_ladder_works_with_noise(void **)
{
    ONLY_IF(board_has(board, ROLE_KEY_LADDER));
    for (int type = 0; type < LADDER_TYPES; type++) {
        take_new_board();
        rig->keys.ladder = &ladder_types[type];
        rig->keys.ladder_noise = 8;
        rig->keys.bounce_us = 10000;
        drive_power_cycle(rig);
        assert_asks_for("Press UP");
        assert_contains(drive_ask(rig, "show"), "piles 3 3 3\n");
        rig_keys_set_up(rig);
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
        drive_power_cycle(rig);
        for (int round = 0; round < 20; round++) {
            assert_all_keys_work();
        }
    }
}

static void a_key_pressed_twice_is_asked_for_again(void **)
{
    ONLY_IF(board_has(board, ROLE_KEY_LADDER));
    take_new_board();
    drive_power_cycle(rig);
    drive_keys(rig, "UD");
    assert_asks_for("Press LEFT");
    drive_keys(rig, "D");
    assert_asks_for("Press UP");
    drive_keys(rig, "UDLRM"); // a long press counts too
    assert_all_keys_work();
}

static void a_key_held_at_power_on_sets_up_another_shield(void **)
{
    ONLY_IF(board_has(board, ROLE_KEY_LADDER));
    drive_ask(rig, "take 2 1");
    for (enum key key = KEY_UP; key < KEY_COUNT; key++) {
        rig_eeprom_await_save(rig);
        rig->keys.ladder = &ladder_types[(key + 1) % LADDER_TYPES];
        rig_key_set(rig, key, true);
        drive_power_cycle(rig);
        rig_run(rig, MS(1500));
        rig_key_up(rig, key);
        assert_asks_for("Press UP");
        rig_keys_set_up(rig);
        drive_keys(rig, "M"); // out of the self-test
        assert_first_reply(read_display(SEVERAL_PILES).heap);
    }
    assert_all_keys_work();
}

// The make whose levels lie closest. $MONKEY_HOURS makes it longer.
static void no_press_is_lost_on_the_cytron_ladder(void **)
{
    ONLY_IF(board_has(board, ROLE_KEY_LADDER));
    take_new_board();
    rig->keys.ladder = &ladder_types[LADDER_TYPES - 1];
    rig->keys.ladder_noise = 8;
    rig->keys.bounce_us = 10000;
    drive_power_cycle(rig);
    rig_keys_set_up(rig);
    for (int round = getenv("MONKEY_HOURS") ? 10000 : 100; round > 0; round--) {
        assert_all_keys_work();
    }
}

SUITE(keys, TEST(no_press_is_lost_on_the_cytron_ladder),
      TEST(ten_ms_of_bounce_make_one_action), TEST(a_spike_does_nothing),
      TEST(two_keys_at_once_make_no_move),
      TEST(a_held_arrow_repeats_after_400_ms),
      TEST(every_ladder_works_with_noise),
      TEST(a_key_pressed_twice_is_asked_for_again),
      TEST(a_key_held_at_power_on_sets_up_another_shield))
