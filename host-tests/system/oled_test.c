// The pixel display's own faults, and what it spares the panel and the bus.
#include "system/pixel_reader.h"
#include "system/screen_reader.h"

// In mid-game, where no tip comes for 15 seconds.
static struct panel still_picture(void)
{
    drive_ask(rig, "players 2");
    drive_ask(rig, "game marienbad");
    drive_ask(rig, "take 4 1");
    drive_ask(rig, "take 3 1");
    return picture();
}

static void the_title_shows_only_at_the_first_start(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_OLED);
    take_new_board();
    drive_power_cycle(rig);
    struct panel panel = picture();
    assert_true(pixel_shows(&panel, "Fiammiferi"));
    assert_true(pixel_shows(&panel, board_has(board, ROLE_BUTTON_BACK)
                                        ? "A: play"
                                        : "SELECT to play"));
    drive_keys(rig, "S.");
    assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
    drive_power_cycle(rig);
    assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
}

static void only_what_changes_is_sent(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_OLED);
    still_picture();
    long before = rig->oled.data_bytes;
    drive_keys(rig, "D");
    assert_between(rig->oled.data_bytes - before, 16, 400);
    rig_run(rig, SECONDS(1));
    uint64_t changed_at = panel_changed_at(rig);
    before = rig->oled.data_bytes;
    rig_run(rig, SECONDS(4));
    assert_between(rig->oled.data_bytes - before, 1,
                   9 * SH1106_WIDTH); // the repair
    assert_int_equal(panel_changed_at(rig), changed_at);
}

static void the_oled_heals_from_any_state(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_OLED);
    for (int modes = 0; modes < 16; modes++) {
        struct panel expected = still_picture();
        struct ssd1306 *oled = &rig->oled;
        ssd1306_power_on(oled, &rig->seed);
        oled->addressing = modes & 1 ? 0 : 2;
        oled->is_inverse = modes & 2;
        oled->is_all_lit = modes & 4;
        oled->start_line = oled->row_offset = modes & 8;
        rig_upset(rig, SECONDS(1));
        rig_run(rig, SECONDS(5) * (16000000 / board->hz));
        assert_picture(&expected);
    }
}

static void it_dims_and_then_switches_its_pump_off(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_OLED);
    int full = rig->oled.contrast;
    rig_run(rig, SECONDS(65));
    assert_true(rig->oled.is_on && rig->oled.contrast < full / 4);
    rig_run(rig, SECONDS(125));
    assert_false(rig->oled.is_on || rig->oled.has_pump_on);
    drive_keys(rig, "U");
    assert_true(rig->oled.is_on && rig->oled.contrast == full);
}

static void an_unannounced_sh1106_shows_it_two_columns_to_the_left(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_OLED);
    struct panel usual = still_picture();
    rig->oled.is_sh1106 = rig->oled.overlooks_ssd1306_commands = true;
    drive_power_cycle(rig);
    struct panel shifted = picture();
    for (int y = 0; y < OLED_HEIGHT; y++) {
        for (int x = 0; x < OLED_WIDTH; x++) {
            assert_int_equal(shifted.dots[y][x],
                             usual.dots[y][(x + 2) % OLED_WIDTH]);
        }
    }
}

static void it_is_found_again_at_either_address(void **)
{
    ONLY_IF(board_display(board) == DISPLAY_OLED &&
            board_has(board, ROLE_I2C_SDA));
    for (int round = 0; round < 24; round++) {
        struct panel expected = still_picture();
        while (round % 2 && !rig->twi.is_addressed) {
            rig_run(rig, US(20));
        }
        rig_run(rig, US(round * 45));
        if (round % 3 == 0) {
            rig_backpack_plug(rig, false);
        }
        rig_twi_short(rig, round % 3 == 1, round % 3 == 2);
        rig_run(rig, MS(1500));
        rig_twi_short(rig, false, false);
        if (round % 3 == 0) {
            rig->twi.display_address ^= 1;
            rig_backpack_plug(rig, true);
        }
        rig_run(rig, MS(1200));
        assert_picture(&expected);
    }
    assert_int_equal(rig->cpu.watchdog_restarts, 0);
}

SUITE(oled, TEST(the_title_shows_only_at_the_first_start),
      TEST(only_what_changes_is_sent), TEST(the_oled_heals_from_any_state),
      TEST(it_dims_and_then_switches_its_pump_off),
      TEST(an_unannounced_sh1106_shows_it_two_columns_to_the_left),
      TEST(it_is_found_again_at_either_address))
