// Going dark, sleeping and waking. simavr treats every sleep as idle, so the
// registers are what is checked.
#include "simulator/registers.h"
#include "system/screen_reader.h"

static void fall_asleep(void)
{
    struct panel panel;
    rig_run(rig, SECONDS(200));
    panel_capture(rig, &panel);
    assert_true(panel_is_dark(&panel));
    uint64_t began = rig->avr->cycle, slept = rig->cpu.cycles_asleep;
    rig_run(rig, SECONDS(10));
    uint64_t all = rig->avr->cycle - began;
    assert_true(all - (rig->cpu.cycles_asleep - slept) < all / 2000);
    rig_uart_clear_output(rig);
}

static void any_key_wakes_it_and_does_nothing_else(void **)
{
    drive_ask(rig, "take 2 1");
    rig->keys.bounce_us = 10000;
    for (enum key key = KEY_UP; key <= KEY_MENU; key++) {
        if (key == KEY_BACK && !board_has(board, ROLE_BUTTON_BACK)) {
            continue;
        }
        fall_asleep();
        rig_key_press(rig, key);
        struct reading reading = read_display(SEVERAL_PILES);
        assert_first_reply(reading.heap);
        assert_true(reading.marked.pile == 0 && reading.marked.count == 1);
        assert_string_equal(drive_hear(rig), "");
    }
    drive_keys(rig, "S.");
    assert_contains(drive_hear(rig), "you take 1 1");
    assert_int_equal(rig->cpu.watchdog_restarts, 0);
}

static void a_spike_leaves_it_dark(void **)
{
    struct panel panel;
    fall_asleep();
    rig_key_set(rig, KEY_UP, true);
    rig_run(rig, US(100));
    rig_key_set(rig, KEY_UP, false);
    rig_run(rig, SECONDS(4));
    panel_capture(rig, &panel);
    assert_true(panel_is_dark(&panel));
    assert_int_equal(rig->cpu.is_powered_down, board->battery_mv > 0);
}

static void the_console_wakes_it(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    fall_asleep();
    if (board->battery_mv > 0) {
        assert_string_equal(drive_ask(rig, "take 2 1"),
                            "error: input was lost; send it again\n");
    }
    assert_first_reply(heap_in(drive_ask(rig, "take 2 1")));
    drive_keys(rig, ".");
    assert_first_reply(read_display(SEVERAL_PILES).heap);
}

static void assert_draws_nothing(void)
{
    const uint8_t *data = rig->avr->data;
    assert_true(rig->cpu.is_powered_down && rig->cpu.bod_is_off);
    assert_false(data[ADCSRA] & BIT(ADEN));
    assert_true(data[ACSR] & BIT(ACD));
    assert_int_equal(data[WDTCSR] & (BIT(WDE) | BIT(WDIE)),
                     rig->keys.closed ? BIT(WDIE) : 0);
    assert_true(rig->tone_hz == 0 && rig->leds.columns_on == 0);
    assert_int_equal(rig_pin_drive(rig, PIN_ID('B', 5)),
                     DRIVE_LOW); // D13's LED
    for (int pin = PIN_ID('B', 0); pin <= PIN_ID('D', 7); pin++) {
        bool is_crystal_or_reset = PIN_BIT(pin) > 5 && pin < PIN_ID('D', 0);
        if (is_crystal_or_reset || pin == board->wires[ROLE_CONSOLE_TX].pin) {
            continue;
        }
        enum drive drive = rig_pin_drive(rig, pin);
        bool is_bus = pin == board->wires[ROLE_I2C_SDA].pin ||
                      pin == board->wires[ROLE_I2C_SCL].pin;
        assert_int_equal(drive == DRIVE_FLOATING,
                         is_bus); // which the module pulls up
        assert_false(drive == DRIVE_PULL_UP && rig_pin_is_held_low(rig, pin));
    }
}

static void on_batteries_it_powers_down_completely(void **)
{
    ONLY_IF(board->battery_mv > 0);
    fall_asleep();
    assert_draws_nothing();
}

static void it_sleeps_with_a_key_stuck(void **)
{
    for (enum key key = KEY_LEFT; key < KEY_COUNT; key += 2) {
        rig_key_down(rig, key);
        fall_asleep();
        if (board->battery_mv > 0) {
            assert_draws_nothing();
        }
        drive_keys(rig, "U");
        struct panel panel;
        panel_capture(rig, &panel);
        assert_false(panel_is_dark(&panel));
        rig_key_up(rig, key);
        rig_run(rig, MS(100));
        assert_string_equal(drive_ask(rig, "undo"), "error: nothing to undo\n");
    }
}

// As after a day at the bottom of a bag.
static void keys_that_were_held_at_bedtime_wake_it_later(void **)
{
    for (enum key key = KEY_UP; key < KEY_COUNT; key++) {
        rig_key_down(rig, key);
    }
    fall_asleep();
    for (enum key key = KEY_UP; key < KEY_COUNT; key++) {
        rig_key_set(rig, key, false);
    }
    rig_run(rig, SECONDS(10));
    drive_keys(rig, "S");
    assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
    assert_string_equal(drive_ask(rig, "undo"), "error: nothing to undo\n");
}

static void slow_typing_wakes_it_and_gets_an_answer(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    fall_asleep();
    for (const char *letter = "show\n"; *letter != '\0'; letter++) {
        rig_uart_send(rig, letter, 1);
        rig_run(rig, SECONDS(1.5));
    }
    assert_contains(drive_hear(rig),
                    board->battery_mv > 0 ? "input was lost" : "piles 3 3 3");
}

// Whatever this chip's bandgap is, and before the brown-out at 2.9 V.
static void a_low_battery_is_announced(void **)
{
    ONLY_IF(board->battery_mv > 0);
    for (int bandgap_mv = 1000; bandgap_mv <= 1200; bandgap_mv += 100) {
        rig->adc.bandgap_mv = bandgap_mv;
        rig->supply_mv = 3650;
        rig_run(rig, SECONDS(61));
        assert_int_not_equal(drive_view(rig).message, NOTICE_BATTERY_LOW);
        assert_string_equal(drive_hear(rig), "");
        rig->supply_mv = 2950;
        fall_asleep();
        drive_keys(rig, "U");
        rig_run(rig, MS(300));
        assert_int_equal(drive_view(rig).message, NOTICE_BATTERY_LOW);
        if (board_display(board) != DISPLAY_LEDS) {
            continue;
        }
        assert_string_equal(drive_hear(rig), "warning: battery low\n");
        struct panel panel;
        panel_capture(rig, &panel);
        assert_true(panel.dots[1][6] == DOT_ON && panel.dots[1][1] == DOT_OFF);
    }
}

SUITE(sleep, TEST(any_key_wakes_it_and_does_nothing_else),
      TEST(a_spike_leaves_it_dark), TEST(the_console_wakes_it),
      TEST(on_batteries_it_powers_down_completely),
      TEST(it_sleeps_with_a_key_stuck),
      TEST(keys_that_were_held_at_bedtime_wake_it_later),
      TEST(slow_typing_wakes_it_and_gets_an_answer),
      TEST(a_low_battery_is_announced))
