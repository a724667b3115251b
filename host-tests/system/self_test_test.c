// The self-test, on every board.
#include <stdio.h>

#include "system/pixel_reader.h"
#include "system/screen_reader.h"

static const char *const names[] = {"UP", "DOWN", "LEFT", "RIGHT", "SELECT"};

static void start_with_select_held(void)
{
    rig_eeprom_await_save(rig);
    rig_key_set(rig, KEY_SELECT, true);
    drive_power_cycle(rig);
    rig_run(rig, MS(1500));
    rig_key_up(rig, KEY_SELECT);
    rig_run(rig, MS(50));
    if (board_has(board, ROLE_KEY_LADDER)) {
        rig_keys_set_up(rig);
    }
}

static void assert_names(enum key key, bool is_stuck)
{
    struct panel panel;
    char text[32];
    panel_capture(rig, &panel);
    bool is_a = key == KEY_SELECT && board_has(board, ROLE_BUTTON_BACK);
    snprintf(text, sizeof text, "%s%s", is_a ? "A" : names[key],
             is_stuck ? " stuck" : "");
    if (panel.display == DISPLAY_LCD) {
        assert_contains(panel.text[1], text);
    } else if (panel.display == DISPLAY_OLED) {
        assert_true(pixel_shows(&panel, text));
    } else if (panel.display == DISPLAY_LEDS) {
        assert_true(panel.dots[0][key] == DOT_ON &&
                    panel.dots[0][key + 1] == DOT_OFF);
        assert_int_equal(panel.dots[3][0] == DOT_ON, is_stuck);
    }
    if (board_has(board, ROLE_CONSOLE_RX)) {
        const char *heard = drive_hear(rig);
        assert_contains(heard, text);
        int reading;
        if (board_has(board, ROLE_KEY_LADDER) && !is_stuck) {
            assert_int_equal(sscanf(strstr(heard, text), "%*s %d", &reading),
                             1);
            assert_between(reading + 10, rig->keys.ladder->readings[key],
                           rig->keys.ladder->readings[key] + 20);
        }
    }
}

static void it_names_each_key_and_leaves_the_game(void **)
{
    drive_ask(rig, "take 2 1");
    drive_ask(rig, "sound off");
    int notes = rig->notes_played;
    start_with_select_held();
    rig_run(rig, SECONDS(1));
    assert_int_equal(rig->notes_played - notes >= 3,
                     board_has(board, ROLE_BUZZER));
    for (enum key key = KEY_UP; key < KEY_COUNT; key++) {
        rig_key_down(rig, key);
        rig_run(rig, MS(100));
        assert_names(key, false);
        rig_key_up(rig, key);
        rig_run(rig, MS(50));
    }
    rig_key_down(rig, KEY_LEFT);
    rig_run(rig, SECONDS(5));
    assert_names(KEY_LEFT, true);
    rig_key_up(rig, KEY_LEFT);
    drive_keys(rig, ".M");
    assert_first_reply(read_display(SEVERAL_PILES).heap);
}

static void the_console_starts_it_and_every_led_is_lit(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    struct panel panel, ever = {};
    assert_string_equal(drive_ask(rig, "selftest"), "ok\n");
    for (int beat = 0; beat < 60; beat++) {
        rig_run(rig, MS(BEAT_MS));
        panel_capture(rig, &panel);
        for (int dot = 0; dot < 64; dot++) {
            ever.dots[dot / 8][dot % 8] |=
                panel.dots[dot / 8][dot % 8] == DOT_ON;
        }
    }
    if (panel.display == DISPLAY_LCD) {
        assert_contains(panel.text[0], "Test");
    }
    for (int y = 0; y < panel.height && panel.display != DISPLAY_LCD; y++) {
        assert_null(memchr(ever.dots[y], 0, (size_t)panel.width));
    }
    drive_ask(rig, "show");
    assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
}

static void any_matrix_is_turned_upright_for_good(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_MATRIX);
    struct panel upright, panel;
    drive_ask(rig, "selftest");
    drive_keys(rig, ".L");
    panel_capture(rig, &upright);
    for (int wiring = 0; wiring < 8; wiring++) {
        rig->matrix_wiring = wiring;
        start_with_select_held();
        int presses = 0;
        do {
            assert_true(presses++ < 8);
            drive_keys(rig, "U");
            rig_run(rig, MS(100));
            panel_capture(rig, &panel);
        } while (memcmp(&panel, &upright, sizeof panel) != 0);
        rig_eeprom_await_save(rig);
        drive_power_cycle(rig);
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
    }
}

// As a bootloader's menu leaves it, or a thumb while the batteries go in.
static void a_key_that_is_soon_let_go_starts_no_test(void **)
{
    drive_ask(rig, "take 2 1");
    drive_ask(rig, "sound off");
    for (int ms = 100; ms <= 1100; ms += 500) {
        rig_eeprom_await_save(rig);
        int notes = rig->notes_played;
        rig_key_set(rig, KEY_SELECT, true);
        drive_power_cycle(rig);
        rig_run(rig, MS(ms));
        rig_key_up(rig, KEY_SELECT);
        rig_run(rig, SECONDS(2));
        assert_first_reply(read_display(SEVERAL_PILES).heap);
        assert_int_equal(rig->notes_played, notes);
    }
}

static void a_bouncing_key_is_named_once(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    drive_ask(rig, "selftest");
    rig->keys.bounce_us = 10000;
    for (int press = 0; press < 100; press++) {
        rig_key_press(rig, (enum key)(press / 4 % KEY_COUNT));
        rig_run(rig, MS(60));
        const char *heard = drive_hear(rig);
        assert_contains(heard, names[press / 4 % KEY_COUNT]);
        assert_string_equal(strchr(heard, '\n'), "\n");
    }
}

SUITE(self_test, TEST(a_key_that_is_soon_let_go_starts_no_test),
      TEST(a_bouncing_key_is_named_once),
      TEST(it_names_each_key_and_leaves_the_game),
      TEST(the_console_starts_it_and_every_led_is_lit),
      TEST(any_matrix_is_turned_upright_for_good))
