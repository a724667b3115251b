#include "app.h"

#include "../base/dice.h"
#include "../console/console.h"
#include "../save/journal.h"
#include "../screens/banner.h"
#include "../screens/haste.h"
#include "../screens/key_setup.h"
#include "../screens/screens.h"
#include "../session/ladder_levels.h"
#include "../session/self_test.h"
#include "../session/setup.h"
#include "gestures.h"
#include "ladder_filter.h"

// Long enough for the next letter of whoever woke the board by typing.
enum { IDLE_BEATS_TO_SLEEP = IDLE_BEATS_TO_DARK + BEATS(3000) };

// A key that is held from power-on asks for the self-test. It takes this long,
// for a bootloader's menu starts the game with its key still down.
enum { SELF_TEST_HOLD_BEATS = BEATS(1500) };

static struct {
    uint16_t idle_beats;
    uint16_t age;
    uint8_t beats_to_self_test; // 0 unless a key has been down since the start
    struct key_event early;     // it came while a table was being built
    bool has_new_view;
} app;

NOINLINE static void begin_picture(void)
{
    app.age = 0;
    app.has_new_view = true;
}

static bool is_dark(void)
{
    return app.idle_beats >= IDLE_BEATS_TO_DARK;
}

static bool is_learning_keys(void)
{
    return device_has_key_ladder && screens_showing() == SCREEN_KEY_SETUP;
}

static void open_first_screen(bool sets_keys_up, bool shows_title)
{
    enum screen first = screens_opening();
    if (device_has_key_ladder && sets_keys_up) {
        first = key_setup_open();
    } else if (device_has_title && shows_title && first == SCREEN_PLAY) {
        first = SCREEN_TITLE;
    }
    screens_start(first);
    gestures_reset();
    if (device_has_key_ladder) {
        ladder_filter_reset();
    }
    begin_picture();
}

void app_start(uint8_t keypad_reading)
{
    bool is_first_start = !setup_resume();
    if (device_has_console) {
        console_start();
    }
    app_warn(setup_warning());
    // Where there is a back key it must be SELECT: the others have their
    // customs.
    bool is_held = device_has_key_ladder ? keypad_reading < LADDER_OPEN_FROM
                   : device_has_back_key ? keypad_reading & 1 << KEY_SELECT
                                         : keypad_reading != 0;
    app.beats_to_self_test = is_held ? SELF_TEST_HOLD_BEATS : 0;
    self_test_stop();
    app.idle_beats = 0;
    app.early.key = KEY_NONE;
    open_first_screen(!ladder_levels_are_stored(), is_first_start);
}

void app_key(struct key_event event)
{
    bool was_dark = is_dark();
    enum screen screen = screens_showing();
    app.idle_beats = 0;
    if (!was_dark) {
        if ((event.key == KEY_TOUCH && screen != SCREEN_SELF_TEST) ||
            haste_explains(event.key, screen)) {
            return;
        }
        screens_key(event);
    }
    // A press belongs to the screen on which it began.
    if (was_dark || screens_showing() != screen) {
        gestures_swallow_press();
    }
    begin_picture();
}

void app_keep_key(uint8_t reading, uint16_t now_ms)
{
    uint8_t down = reading;
    if (device_has_key_ladder) {
        key_setup_note_level(reading,
                             !gestures_are_up() || ladder_filter_is_settling());
        down = ladder_filter_update(reading, is_learning_keys(), now_ms);
    }
    if (down == 0) {
        app.beats_to_self_test = 0;
    }
    if (!is_learning_keys()) {
        self_test_note_keys(down, reading, gestures_are_up());
    }
    struct key_event event = gestures_update(down, now_ms);
    if (event.key != KEY_NONE) {
        app.early = event;
    }
}

bool app_keypad(uint8_t reading, uint16_t now_ms)
{
    if (app.early.key == KEY_NONE) {
        app_keep_key(reading, now_ms);
    }
    struct key_event event = app.early;
    if (event.key == KEY_NONE) {
        return false;
    }
    app.early.key = KEY_NONE;
    dice_stir(now_ms);
    app_key(event);
    return true;
}

bool app_keys_are_settling(void)
{
    return app.early.key != KEY_NONE || gestures_are_settling() ||
           (device_has_key_ladder && ladder_filter_is_settling());
}

bool app_serve_console(void)
{
    enum console_work work =
        device_has_console ? console_step() : CONSOLE_WAS_IDLE;
    if (work >= CONSOLE_READ) {
        app.idle_beats = 0;
    }
    if (work == CONSOLE_RAN_LINE) {
        dice_stir(app.age);
        app.has_new_view = true;
        if (screens_follow()) {
            begin_picture();
        }
    }
    return work != CONSOLE_WAS_IDLE && work != CONSOLE_READ;
}

void app_beat(void)
{
    if (device_has_console) {
        console_beat();
    }
    if (app.idle_beats < IDLE_BEATS_TO_SLEEP) {
        app.idle_beats++;
    }
    if (app.beats_to_self_test > 0 && --app.beats_to_self_test == 0) {
        self_test_start();
        open_first_screen(true, false);
    }
    if (gestures_are_up()) {
        haste_beat();
    }
    self_test_beat();
    app.age++;
    app.has_new_view = true;
    if (screens_beat()) {
        begin_picture();
    }
}

void app_warn(enum warning warning)
{
    if (device_has_console && warning != WARNING_NONE) {
        console_warn(warning);
    }
    if (warning == WARNING_BATTERY_LOW) {
        banner_show(NOTICE_BATTERY_LOW);
    }
}

bool app_has_new_view(void)
{
    // A key that is about to be confirmed will make another.
    return app.has_new_view &&
           !(device_has_key_ladder && ladder_filter_is_settling());
}

void app_describe(struct view *view)
{
    app.has_new_view = false;
    *view = (struct view){.age = app.age,
                          .is_idle = app.idle_beats >= IDLE_BEATS_TO_DIM};
    screens_describe(view);
    if (is_dark()) {
        view->screen = SCREEN_DARK;
        view->layout = LAYOUT_DARK;
        view->message = MESSAGE_NONE;
    }
}

enum cue app_take_cue(void)
{
    enum cue cue = cue_take();
    return app_sound_is_on() || self_test_is_running() ? cue : CUE_NONE;
}

bool app_sound_is_on(void)
{
    return settings_get(SETTING_SOUND);
}

void app_set_sound(bool is_on)
{
    settings_store(SETTING_SOUND, is_on);
}

bool app_wants_sleep(void)
{
    return app.idle_beats >= IDLE_BEATS_TO_SLEEP;
}

void app_woke(void)
{
    app.idle_beats = IDLE_BEATS_TO_DARK;
}
