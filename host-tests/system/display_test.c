// The displays' own faults. Timing, D10 and ghosting are checked in every test.
#include "system/screen_reader.h"

static bool has_lcd(void)
{
    return board_display(board) == DISPLAY_LCD;
}

// In mid-game, where no tip comes for 15 seconds.
static struct panel still_picture(void)
{
    drive_ask(rig, "players 2");
    drive_ask(rig, "game marienbad");
    drive_ask(rig, "take 4 1");
    drive_ask(rig, "take 3 1");
    rig_eeprom_await_save(rig);
    return picture();
}

static void await_healing(void)
{
    rig_run(rig, SECONDS(4.8));
}

static void the_lcd_recovers_from_a_reset_between_nibbles(void **)
{
    ONLY_IF(has_lcd());
    struct panel expected = still_picture();
    for (int round = 0; round < 12; round++) {
        rig_run(rig, MS(round * 37));
        while (!rig->lcd.awaits_low_nibble) {
            rig_run(rig, US(0.25));
        }
        rig_reset(rig);
        rig_run(rig, MS(150));
        assert_picture(&expected);
    }
}

static void the_lcd_heals_after_a_lost_pulse(void **)
{
    ONLY_IF(has_lcd());
    for (int pulse = 1; pulse < 240; pulse += pulse < 40 ? 1 : 7) {
        struct panel expected = still_picture();
        rig->lcd.pulses_to_lose_one = pulse;
        if (pulse < 40 && pulse % 3 == 0) {
            drive_keys(rig, "RL");
        }
        while (rig->lcd.pulses_to_lose_one > 0) {
            rig_run(rig, MS(10));
        }
        await_healing();
        assert_picture(&expected);
    }
}

// The worst that garbage can do, whether or not one lost pulse happens to.
static void the_lcd_heals_from_any_state(void **)
{
    ONLY_IF(has_lcd());
    for (int modes = 0; modes < 16; modes++) {
        struct panel expected = still_picture();
        struct hd44780 *lcd = &rig->lcd;
        chance_fill(&rig->seed, &lcd->cells[0][0], sizeof lcd->cells);
        chance_fill(&rig->seed, lcd->glyphs, sizeof lcd->glyphs);
        lcd->shift = modes;
        lcd->has_eight_bits = modes & 1;
        lcd->awaits_low_nibble = (modes & 3) == 2;
        lcd->is_on = lcd->has_two_lines = lcd->moves_right = modes & 4;
        lcd->shows_cursor = lcd->shifts_on_write = modes & 8;
        rig_upset(rig, SECONDS(2));
        await_healing();
        assert_picture(&expected);
    }
}

static void healing_does_not_flicker(void **)
{
    ONLY_IF(has_lcd());
    still_picture();
    uint64_t changed_at = panel_changed_at(rig);
    rig_run(rig, SECONDS(10));
    assert_int_equal(rig->lcd.blinks, 0);
    assert_int_equal(panel_changed_at(rig), changed_at);
}

static void new_glyphs_leave_no_stray_characters(void **)
{
    ONLY_IF(has_lcd());
    drive_ask(rig, "first you");
    for (int round = 0; round < 2; round++) {
        drive_ask(rig, "new 9 9 9 9 9");
        assert_heap(read_display(SEVERAL_PILES).heap, 9, 9, 9, 9, 9);
        drive_ask(rig, "game pyramid");
        assert_heap(read_display(SEVERAL_PILES).heap, 1, 3, 5, 7, 9);
        drive_ask(rig, "game fiammiferi");
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
        assert_string_equal(picture().text[0], "Take 1        ~ ");
        assert_string_equal(picture().text[1], ">3~~~ 3~~~ 3~~~ ");
    }
}

static void the_backpack_is_found_at_any_address(void **)
{
    ONLY_IF(has_lcd() && board_has(board, ROLE_I2C_SDA));
    for (int jumpers = 0; jumpers < 16; jumpers++) {
        rig->twi.display_address = (jumpers < 8 ? 0x20 : 0x38) + jumpers % 8;
        drive_power_cycle(rig);
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
        assert_string_equal(drive_hear(rig), "");
    }
}

static void a_missing_backpack_is_named_and_found_again(void **)
{
    ONLY_IF(has_lcd() && board_has(board, ROLE_I2C_SDA));
    rig_backpack_plug(rig, false);
    rig_power_on(rig);
    for (int round = 0; round < 10; round++) {
        rig_run(rig, MS(500));
        assert_contains(drive_hear(rig), "warning: no LCD backpack");
        assert_contains(drive_ask(rig, "new 2 3 4"), "piles 2 3 4\n");
        rig_backpack_plug(rig, true);
        rig_run(rig, MS(700 + round * 3.3));
        assert_heap(read_display(SEVERAL_PILES).heap, 2, 3, 4);
        rig_backpack_plug(rig, false);
    }
}

static void a_stuck_bus_is_named_and_outlived(void **)
{
    ONLY_IF(has_lcd() && board_has(board, ROLE_I2C_SDA));
    for (int round = 0; round < 10; round++) {
        struct panel expected = still_picture();
        while (round % 2 && !rig->twi.is_addressed) {
            rig_run(rig, US(100));
        }
        rig_run(rig, US(round * 40));
        rig_twi_short(rig, true, false);
        rig_run(rig, MS(1500));
        assert_contains(drive_hear(rig), "warning: I2C SDA");
        assert_contains(drive_ask(rig, "show"), "piles 1 3 4 6\n");
        rig_twi_short(rig, false, false);
        rig_run(rig, MS(800));
        assert_picture(&expected);
    }
    assert_int_equal(rig->cpu.watchdog_restarts, 0);
}

// At every moment of a key's picture and of the repair that follows it.
static void a_stopped_clock_line_hangs_nothing(void **)
{
    ONLY_IF(has_lcd() && board_has(board, ROLE_I2C_SDA));
    drive_ask(rig, "first you");
    for (int us = 0; us < 12000; us += 200) {
        drive_ask(rig, "new 3 3 3");
        rig_run(rig, MS(50));
        rig_key_set(rig, KEY_UP, true);
        rig_run(rig, US(us));
        rig_twi_short(rig, false, true);
        rig_key_set(rig, KEY_UP, false);
        drive_ask(rig, "new 5 1");
        rig_run(rig, MS(1500));
        rig_twi_short(rig, false, false);
        rig_run(rig, MS(800));
        assert_heap(read_display(SEVERAL_PILES).heap, 5, 1);
    }
    assert_int_equal(rig->cpu.watchdog_restarts, 0);
}

static void the_matrix_heals_and_spares_the_usb_port(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_MATRIX);
    for (int round = 0; round < 10; round++) {
        chance_fill(&rig->seed, rig->matrix.registers, MAX7219_ADDRESSES);
        rig_run(rig, MS(400));
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
    }
    // With every LED lit, and 30 mA for the Nano, under one unit load.
    memset(&rig->matrix.registers[MAX7219_DIGIT_0], 0xFF, 8);
    assert_true(max7219_milliamps(&rig->matrix) < 70);
}

static void the_leds_are_steady_during_saves_and_output(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_LEDS);
    rig->leds.figures = (struct led_grid_figures){};
    drive_ask(rig, "new 7 7 7 7");
    drive_keys(rig, "LLS");
    drive_ask(rig, "table");
    drive_ask(rig, "game random");
    rig_eeprom_await_save(rig);
    assert_between(rig->leds.figures.longest_period, MS(1), MS(5));
    assert_true((double)rig->leds.figures.longest_turn <
                1.05 * (double)rig->leds.figures.shortest_turn);
}

static void the_lcd_is_told_from_another_device(void **)
{
    static const struct {
        int backpack;
        struct stranger stranger;
    } buses[] = {
        {0x20, {0x3C, false, 0x43, 0}}, // an OLED
        {0x3F, {0x27, true, 0xFF, 0}},  // a keypad's expander
        {0x27, {0x38, false, 0x1C, 0}}, // a humidity sensor
        {0x21, {0x3D, false, 0xFF, 0}},
    };
    ONLY_IF(has_lcd() && board_has(board, ROLE_I2C_SDA));
    for (size_t i = 0; i < COUNT_OF(buses); i++) {
        rig->twi.display_address = buses[i].backpack;
        rig->twi.stranger = buses[i].stranger;
        drive_power_cycle(rig);
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
        rig_backpack_plug(rig, false);
        rig_run(rig, MS(200));
        assert_contains(drive_hear(rig), "only another device");
        rig_backpack_plug(rig, true);
        rig_run(rig, MS(700));
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
        rig_run(rig, SECONDS(10));
        assert_between(rig->twi.stranger.bytes_received, 1, 21);
    }
}

// Its third and fourth rows continue the first and second, from column 20.
static void a_20x4_lcd_is_blank_beyond_the_picture(void **)
{
    ONLY_IF(has_lcd());
    drive_keys(rig, "S.MDDDSS.");
    for (int cell = 0; cell < 2 * HD44780_LINE; cell++) {
        assert_true(cell % HD44780_LINE < PANEL_COLUMNS ||
                    rig->lcd.cells[cell / HD44780_LINE][cell % HD44780_LINE] ==
                        ' ');
    }
}

SUITE(display, TEST(the_lcd_recovers_from_a_reset_between_nibbles),
      TEST(the_lcd_heals_after_a_lost_pulse),
      TEST(the_lcd_heals_from_any_state), TEST(healing_does_not_flicker),
      TEST(new_glyphs_leave_no_stray_characters),
      TEST(the_backpack_is_found_at_any_address),
      TEST(a_missing_backpack_is_named_and_found_again),
      TEST(a_stuck_bus_is_named_and_outlived),
      TEST(a_stopped_clock_line_hangs_nothing),
      TEST(the_matrix_heals_and_spares_the_usb_port),
      TEST(the_leds_are_steady_during_saves_and_output),
      TEST(the_lcd_is_told_from_another_device),
      TEST(a_20x4_lcd_is_blank_beyond_the_picture))
