#include "app/app.h"

#include "app/banner.h"
#include "app/commands.h"
#include "app/cue.h"
#include "app/editor.h"
#include "app/input.h"
#include "app/journal.h"
#include "app/key_setup.h"
#include "app/keys.h"
#include "app/ladder_filter.h"
#include "app/line.h"
#include "app/menu.h"
#include "app/newer_save.h"
#include "app/play.h"
#include "app/reply.h"
#include "app/score.h"
#include "app/settings.h"
#include "game/dice.h"

enum {
    SLUGGISH_BEATS = 4,
    // Long enough for the next letter of whoever woke the board by typing.
    IDLE_BEATS_TO_SLEEP = IDLE_BEATS_TO_DARK + BEATS(3000),
};

struct device device;

static struct {
    const ROM struct interlude *interlude;
    uint16_t idle_beats;
    uint16_t age;
    uint8_t screen; // SCREEN_PLAY stands for all of play.h's
    bool has_new_view;
} app;

static void load(void)
{
    if (journal_load() != JOURNAL_LOADED) {
        settings_reset();
        score_reset();
    }
    settings_repair();
    session_resume();
}

static void begin_picture(void)
{
    app.age = 0;
    app.has_new_view = true;
}

void app_start(struct device parts, uint8_t keypad_reading)
{
    device = parts;
    load();
    keys_reset();
    app.interlude = ROM_NULL;
    line_reset();
    input_reset();
    reply_reset();
    play_reset();
    app.idle_beats = 0;
    app.screen = SCREEN_PLAY;
    if (journal_is_locked()) {
        reply_warn(TROUBLE_NEWER_SAVE);
        newer_save_begin();
    }
    if (device_has_key_ladder) {
        key_setup_begin(keypad_reading);
        ladder_filter_reset(keypad_reading, key_setup_levels());
    }
    begin_picture();
}

void app_begin_interlude(const ROM struct interlude *interlude)
{
    app.interlude = interlude;
    begin_picture();
}

static uint8_t screen_on_display(void)
{
    if (app.idle_beats >= IDLE_BEATS_TO_DARK) {
        return SCREEN_DARK;
    }
    if (app.interlude != ROM_NULL) {
        return SCREEN_INTERLUDE;
    }
    return app.screen == SCREEN_PLAY ? play_screen() : app.screen;
}

static void dispatch(uint8_t key, bool is_repeat)
{
    if (key == KEY_MENU) {
        banner_clear();
        menu_open();
        app.screen = app.screen == SCREEN_PLAY ? SCREEN_MENU : SCREEN_PLAY;
    } else if (app.screen == SCREEN_EDITOR) {
        app.screen = editor_key(key, is_repeat);
    } else if (app.screen != SCREEN_PLAY) {
        app.screen = menu_key(app.screen, key);
    } else if (!play_key(key)) {
        cue_raise(CUE_REFUSAL);
    }
}

void app_key(uint8_t event)
{
    uint8_t key = event & (uint8_t)~KEY_REPEATED;
    uint8_t screen = screen_on_display();
    bool screen_was_key_setup =
        device_has_key_ladder && key_setup_levels() == NULL;
    app.idle_beats = 0;
    if (screen == SCREEN_INTERLUDE) {
        if (!app.interlude->key(key)) {
            app.interlude = ROM_NULL;
            if (screen_was_key_setup && journal_is_locked()) {
                newer_save_begin();
            }
        }
    } else if (screen != SCREEN_DARK) {
        if (key == KEY_TOUCH) {
            return;
        }
        banner_dismiss();
        cue_raise(CUE_KEY);
        dispatch(key, event & KEY_REPEATED);
        play_follow();
    }
    // A press belongs to the screen on which it began.
    if (screen_on_display() != screen) {
        keys_swallow_press();
    }
    begin_picture();
}

bool app_keypad(uint8_t reading, uint16_t now_ms)
{
    uint8_t down = reading;
    if (device_has_key_ladder) {
        key_setup_note_level(reading,
                             !keys_are_up() || ladder_filter_is_settling());
        down = ladder_filter_update(reading, key_setup_levels(), now_ms);
    }
    uint8_t event = keys_update(down, now_ms);
    if (event != KEY_NONE) {
        dice_stir(now_ms);
        app_key(event);
    }
    return event != KEY_NONE;
}

bool app_keys_are_settling(void)
{
    return keys_are_settling() ||
           (device_has_key_ladder && ladder_filter_is_settling());
}

bool app_console_byte(uint8_t byte)
{
    app.idle_beats = 0;
    uint8_t status = line_add(byte);
    if (status == LINE_OPEN) {
        return false;
    }
    commands_run(status);
    if (play_follow()) {
        begin_picture();
    }
    app.has_new_view = true;
    return true;
}

void app_beat(void)
{
    input_beat();
    if (!reply_is_idle() && app.idle_beats < IDLE_BEATS_TO_DARK) {
        app.idle_beats = 0;
    }
    if (app.idle_beats < IDLE_BEATS_TO_SLEEP) {
        app.idle_beats++;
    }
    app.age++;
    if (banner_beat() || !device.is_sluggish || play_is_replaying() ||
        app.age % SLUGGISH_BEATS == 0) {
        app.has_new_view = true;
    }
    if (play_beat(screen_on_display() == SCREEN_PLAY)) {
        begin_picture();
    }
}

void app_report(uint8_t trouble)
{
    reply_warn(trouble);
    if (trouble == TROUBLE_BATTERY_LOW) {
        banner_notice(TEXT_BATTERY_LOW);
    }
}

bool app_has_new_view(void)
{
    return app.has_new_view;
}

void app_describe(struct view *view)
{
    app.has_new_view = false;
    *view = (struct view){.screen = screen_on_display(),
                          .age = app.age,
                          .start = &saved.game.history.start,
                          .rules = &saved.game.rules,
                          .counts_up = session_counts_up()};
    if (view->screen == SCREEN_DARK) {
        return;
    }
    if (view->screen == SCREEN_INTERLUDE) {
        app.interlude->describe(view);
        return;
    }
    if (app.screen == SCREEN_PLAY) {
        play_describe(view);
    } else if (app.screen == SCREEN_EDITOR) {
        editor_describe(view);
    } else {
        menu_describe(view);
        return;
    }
    banner_describe(view);
}

bool app_wants_sleep(void)
{
    return app.idle_beats >= IDLE_BEATS_TO_SLEEP;
}

void app_woke(void)
{
    app.idle_beats = IDLE_BEATS_TO_DARK;
}
