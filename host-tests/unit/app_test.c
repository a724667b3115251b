// Power-on and idling, with each display and its kind of keys.
#include "app/gestures.h"
#include "session/self_test.h"
#include "unit/native.h"

static uint16_t now_ms;

static uint8_t reading_of(enum key key)
{
    if (device_has_key_ladder) {
        return key == KEY_NONE ? UINT8_MAX : saved.ladder[key];
    }
    return key == KEY_NONE ? 0 : (uint8_t)(1 << key);
}

static void hold(enum key key, int ms)
{
    for (; ms > 0; ms--) {
        app_keypad(reading_of(key), now_ms++);
    }
}

static void keys_settle_before_the_loop_may_rest(void **)
{
    hold(KEY_NONE, 100);
    assert_false(app_keys_are_settling());
    wait_beats(1);
    app_beat();
    hold(KEY_UP, 1);
    assert_int_equal(app_keys_are_settling(), device_has_key_ladder);
    assert_int_equal(app_has_new_view(), !device_has_key_ladder);
    hold(KEY_UP, 50);
    assert_false(app_keys_are_settling());
    assert_true(app_has_new_view());
    hold(KEY_NONE, KEY_RELEASE_MS / 2);
    assert_true(app_keys_are_settling());
    hold(KEY_NONE, 2 * KEY_RELEASE_MS);
    assert_false(app_keys_are_settling());
}

static void start_holding(enum key key)
{
    app_start(reading_of(key));
    assert_false(self_test_is_running());
    app_keypad(reading_of(key), 0);
    wait_beats(BEATS(1500));
}

static void a_key_at_power_on_starts_the_self_test(void **)
{
    finish_saving();
    start_holding(KEY_UP);
    assert_int_equal(self_test_is_running(), !device_has_back_key);
    start_holding(KEY_SELECT);
    assert_int_equal(look().screen, device_has_key_ladder ? SCREEN_KEY_SETUP
                                                          : SCREEN_SELF_TEST);
}

static void the_self_test_comes_before_the_title(void **)
{
    memset(eeprom.bytes, 0xFF, sizeof eeprom.bytes);
    start_holding(KEY_SELECT);
    assert_int_equal(look().screen, device_has_key_ladder ? SCREEN_KEY_SETUP
                                                          : SCREEN_SELF_TEST);
}

static void the_self_test_sounds_with_the_sound_off(void **)
{
    app_set_sound(false);
    press("S");
    assert_int_equal(app_take_cue(), CUE_NONE);
    ask("selftest");
    assert_int_not_equal(app_take_cue(), CUE_NONE);
}

static void the_view_says_when_nobody_has_been_there_for_a_minute(void **)
{
    wait_beats(59 * 1000 / BEAT_MS);
    assert_false(look().is_idle);
    wait_beats(2 * 1000 / BEAT_MS);
    assert_true(look().is_idle);
}

SUITE(app, TEST(keys_settle_before_the_loop_may_rest),
      TEST(a_key_at_power_on_starts_the_self_test),
      TEST(the_self_test_comes_before_the_title),
      TEST(the_self_test_sounds_with_the_sound_off),
      TEST(the_view_says_when_nobody_has_been_there_for_a_minute))
