// With no fault injected, the picture is right without the drivers' repairs.
// What is right comes from the image's own view, drawn natively.
#include <dlfcn.h>
#include <stdio.h>

#include "drivers/display.h"
#include "system/screen_reader.h"

static const uint8_t *(*reference_draw)(const struct view *view);

static struct {
    uint8_t dots[OLED_WIDTH * OLED_HEIGHT];
    uint64_t since;      // when the view came to ask for these dots
    uint64_t changed_at; // the panel's, once it showed them; else 0
    int passes;
    int pictures;
} wanted;

static void load_reference(void)
{
    char path[256];
    snprintf(path, sizeof path, BUILD_FOLDER "/%s/reference.so", board->name);
    void *library = dlopen(path, RTLD_NOW);
    assert_non_null(library);
    reference_draw = dlsym(library, "reference_draw");
    memset(&wanted, 0, sizeof wanted);
}

static void follow_view(void)
{
    struct view view = drive_view(rig);
    struct panel panel = picture();
    const uint8_t *dots = reference_draw(&view);
    size_t size = (size_t)panel.width * (size_t)panel.height;
    if (memcmp(wanted.dots, dots, size) != 0) {
        memcpy(wanted.dots, dots, size);
        wanted.since = rig_now(rig);
        wanted.changed_at = 0;
    }
}

static void assert_shows_view(void)
{
    struct panel panel = picture();
    for (int dot = 0; dot < panel.width * panel.height; dot++) {
        int x = dot % panel.width, y = dot / panel.width;
        if (panel.dots[y][x] != wanted.dots[dot]) {
            fail_msg("at %.4f s the dot at %d, %d is wrong",
                     (double)rig_now(rig) / 1e9, x, y);
        }
    }
}

// The eye needs one round of the scan to see plain LEDs.
static uint64_t time_to_see(void)
{
    return board_display(board) == DISPLAY_LEDS ? MS(5) : 0;
}

static void watch(uint64_t time)
{
    for (uint64_t end = rig_now(rig) + time; rig_now(rig) < end;) {
        rig_run(rig, US(250));
        // The CPU also naps within a pass, while I2C sends a byte.
        if (rig->cpu.passes == wanted.passes || !rig->cpu.is_asleep ||
            rig->twi.owns_bus) {
            continue;
        }
        follow_view();
        if (rig_now(rig) < wanted.since + time_to_see()) {
            continue;
        }
        wanted.passes = rig->cpu.passes;
        if (rig->cpu.display_work != DISPLAY_IS_DONE) {
            continue;
        }
        assert_shows_view();
        if (wanted.changed_at == 0) {
            wanted.changed_at = panel_changed_at(rig);
            wanted.pictures++;
        }
        // Otherwise a repair has changed something, if only for a moment.
        assert_int_equal(panel_changed_at(rig), wanted.changed_at);
    }
}

static bool has_lit_dot(void)
{
    struct panel panel = picture();
    return memchr(panel.dots, DOT_ON, sizeof panel.dots) != nullptr;
}

// What the bootloader or floating pins have left must go dark first.
static void assert_first_lit_picture_is_right(void)
{
    rig_power_on(rig);
    uint64_t deadline = rig_now(rig) + MS(DRIVE_START_UP_MS);
    for (bool is_lit = true, was_dark = false; !(was_dark && is_lit);) {
        assert_true(rig_now(rig) < deadline);
        was_dark |= !(is_lit = has_lit_dot());
        rig_run(rig, is_lit && was_dark ? time_to_see() : US(50));
    }
    follow_view();
    assert_shows_view();
}

static void the_first_lit_picture_is_right(void **)
{
    static const char *const games[] = {"fiammiferi", "marienbad", "race110"};
    load_reference();
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        drive_ask(rig, "game %s", games[game]);
        rig_eeprom_await_save(rig);
        assert_first_lit_picture_is_right();
    }
    take_new_board();
    assert_first_lit_picture_is_right();
}

static void press_at_random(int presses)
{
    uint64_t seed = 18;
    for (; presses > 0; presses--) {
        enum key key = (enum key)chance_between(&seed, KEY_UP, KEY_COUNT + 1);
        bool is_long = key > KEY_COUNT && chance_between(&seed, 0, 1);
        key = key < KEY_COUNT ? key : KEY_SELECT;
        rig_key_set(rig, key, true);
        watch(MS(is_long ? 700 : 50));
        rig_key_set(rig, key, false);
        watch(MS(chance_between(&seed, 30, 700)));
    }
}

static void each_picture_is_right_once_the_driver_is_done(void **)
{
    load_reference();
    press_at_random(200);
    assert_true(wanted.pictures > 100);
}

// For two whole rounds of the slowest repair.
static void a_repair_changes_nothing(void **)
{
    load_reference();
    drive_menu(rig, ITEM_SCORE);
    watch(SECONDS(10));
    assert_true(wanted.pictures > 0);
}

// host-tests/boards/sh1106 says so, and names its address.
static void an_sh1106_beside_another_device_is_right_too(void **)
{
    ONLY_IF(strcmp(board->name, "nano-oled") == 0);
    static struct board variant;
    variant = *board;
    variant.name = "sh1106";
    load_reference();
    rig_destroy(rig);
    rig = drive_build(&variant, 1);
    rig->oled.is_sh1106 = true;
    rig->twi.display_address = 0x3D;
    rig->twi.stranger.address = 0x3C;
    assert_first_lit_picture_is_right();
    press_at_random(30);
    assert_int_equal(rig->twi.stranger.bytes_received, 0);
}

SUITE(true_picture, TEST(the_first_lit_picture_is_right),
      TEST(each_picture_is_right_once_the_driver_is_done),
      TEST(a_repair_changes_nothing),
      TEST(an_sh1106_beside_another_device_is_right_too))
