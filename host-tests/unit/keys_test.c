// Timelines of contacts, and the key ladder.
#include "app/gestures.h"
#include "session/ladder_levels.h"
#include "simulator/chance.h"
#include "unit/native.h"

enum { UP = 1 << KEY_UP, DOWN = 1 << KEY_DOWN, SELECT = 1 << KEY_SELECT };

static uint16_t now_ms;
static char events[256];

// Events are U, D, L, R, S and M, in lower case if repeated.
static void hold(uint8_t down, int ms)
{
    for (; ms > 0; ms--) {
        struct key_event event = gestures_update(down, now_ms++);
        if (event.key != KEY_NONE && event.key != KEY_TOUCH) {
            const char *letters = event.is_repeat ? "udlrsbM" : "UDLRSBM";
            strncat(events, &letters[event.key], 1);
        }
    }
}

static void begin(void)
{
    now_ms = UINT16_MAX - 300; // so that it wraps
    events[0] = '\0';
    gestures_reset();
    hold(0, 100);
}

static void bouncing_gives_one_event_a_press(void **)
{
    uint64_t seed = 3;
    for (int round = 0; round < 500; round++) {
        int key = round % KEY_COUNT;
        begin();
        for (int edge = 0; edge < 2; edge++) {
            for (int ms = 0; ms < 10; ms++) {
                hold((uint8_t)(chance_between(&seed, 0, 1) << key), 1);
            }
            hold((uint8_t)(!edge << key), chance_between(&seed, 25, 350));
        }
        assert_int_equal(strlen(events), 1);
        assert_int_equal(events[0], "UDLRS"[key]);
    }
}

static void an_arrow_acts_at_once_and_repeats_after_400_ms(void **)
{
    begin();
    hold(UP, 1);
    assert_string_equal(events, "U");
    assert_false(gestures_are_up());
    hold(UP, 400);
    assert_string_equal(events, "U");
    assert_false(gestures_are_settling());
    hold(UP, 300);
    assert_string_equal(events, "Uuuu");
    hold(0, 5);
    assert_true(gestures_are_settling());
    hold(0, 30);
    assert_true(gestures_are_up() && !gestures_are_settling());
}

static void select_plays_on_release_and_held_opens_the_menu(void **)
{
    begin();
    hold(SELECT, 500);
    assert_string_equal(events, "");
    hold(0, 30);
    hold(SELECT, 3000);
    hold(0, 30);
    hold(SELECT, 2); // too short for a finger
    hold(0, 30);
    assert_string_equal(events, "SM");
}

static void two_keys_never_make_a_move(void **)
{
    static const uint8_t orders[][3] = {
        {SELECT, SELECT | UP, SELECT},
        {SELECT, UP, SELECT}, // as a ladder reads it
        {SELECT | UP, SELECT, SELECT},
        {UP, SELECT | UP, SELECT}};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        begin();
        for (int step = 0; step < 3; step++) {
            hold(orders[i][step], 100);
        }
        hold(0, 100);
        assert_string_equal(events, orders[i][0] == UP ? "U" : "");
    }
}

static void a_stuck_key_falls_silent_and_the_others_work(void **)
{
    begin();
    hold(UP, KEY_STUCK_MS + 100);
    events[0] = '\0';
    hold(UP, 70000);
    hold(UP | DOWN, 50);
    hold(UP, 50);
    hold(0, 3);
    hold(UP, 3); // it bounces as it comes free
    hold(0, 50);
    hold(UP, 50);
    assert_string_equal(events, "DU");
}

static void a_key_held_from_the_start_does_nothing(void **)
{
    events[0] = '\0';
    gestures_reset();
    hold(SELECT, 200);
    hold(0, 200);
    assert_string_equal(events, "");
}

static void hold_level(uint8_t level, int ms)
{
    for (; ms > 0; ms--) {
        app_keypad(level, now_ms++);
    }
}

static void press_level(uint8_t level)
{
    hold_level((uint8_t)(level + 9), 40); // not yet firm
    hold_level(level, 10);
    hold_level((uint8_t)(level + 5), 10);
    hold_level(UINT8_MAX, 40);
}

static void the_ladder_is_learned_and_kept(void **)
{
    static const uint8_t levels[KEY_COUNT] = {100, 140, 170, 10, 204};
    memset(eeprom.bytes, 0xFF, sizeof eeprom.bytes);
    app_start(UINT8_MAX);
    hold_level(UINT8_MAX, 40);
    assert_string_equal(lcd(), "Key set-up 1/5|Press UP");
    press_level(levels[0]);
    press_level(levels[1]);
    assert_string_equal(lcd(), "Key set-up 3/5|Press LEFT");
    press_level(levels[1] + 2);
    assert_string_equal(lcd(), "Same key twice!|Press UP");
    for (int key = 0; key < KEY_COUNT; key++) {
        press_level(levels[key]);
    }
    finish_saving();

    app_start(UINT8_MAX);
    hold_level(UINT8_MAX, 40);
    press_level(0); // below every level that was learned
    press_level(levels[KEY_UP]);
    assert_contains(lcd(), " 3iii>3i!! 3iii");
    press_level(levels[KEY_SELECT]);
    assert_contains(hear(), "you take 2 2");
}

static void wear_is_discounted_only_on_a_known_make(void **)
{
    uint8_t worn[] = {49, 90, 131, 17, 186}, unknown[] = {80, 120, 160, 0, 200};
    uint8_t crowded[] = {128, 170, 206, 0, 215};
    ladder_levels_store(worn);
    assert_memory_equal(saved.ladder, ((uint8_t[]){36, 82, 126, 0, 185}),
                        KEY_COUNT);
    ladder_levels_store(unknown);
    assert_memory_equal(saved.ladder, unknown, KEY_COUNT);
    ladder_levels_store(crowded);
    assert_memory_equal(saved.ladder, crowded, KEY_COUNT);
}

static void a_held_arrow_stops_at_the_edge_of_its_screen(void **)
{
    open_menu_at(ITEM_LEVEL);
    press("S");
    hold_level(UINT8_MAX, 40);
    hold_level(saved.ladder[KEY_LEFT], 1000);
    assert_int_equal(look().screen, SCREEN_MENU);
}

static void the_self_test_follows_the_set_up_and_names_keys(void **)
{
    static const uint8_t levels[KEY_COUNT] = {36, 82, 126, 0, 185};
    app_start(60);
    wait_beats(BEATS(1500));
    hold_level(UINT8_MAX, 40);
    for (int key = 0; key < KEY_COUNT; key++) {
        press_level(levels[key]);
    }
    hear();
    assert_string_equal(lcd(), "Test: press keys|0123456789");
    wait_beats(32);
    assert_contains(lcd(), "|Hold SELECT: end");
    hold_level(82, 40);
    assert_contains(lcd(), "|DOWN 328");
    assert_string_equal(hear(), "key DOWN 328\n");
    wait_beats(BEATS(5000));
    assert_string_equal(hear(), "key DOWN stuck\n");
    press("M");
    assert_contains(lcd(), "Take 1");
}

SUITE(keys, TEST(a_held_arrow_stops_at_the_edge_of_its_screen),
      TEST(bouncing_gives_one_event_a_press),
      TEST(an_arrow_acts_at_once_and_repeats_after_400_ms),
      TEST(select_plays_on_release_and_held_opens_the_menu),
      TEST(two_keys_never_make_a_move),
      TEST(a_stuck_key_falls_silent_and_the_others_work),
      TEST(a_key_held_from_the_start_does_nothing),
      TEST(the_ladder_is_learned_and_kept),
      TEST(wear_is_discounted_only_on_a_known_make),
      TEST(the_self_test_follows_the_set_up_and_names_keys))
