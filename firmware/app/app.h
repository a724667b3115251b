// The whole product apart from its pins: events go in, and a view comes out.
// Nothing here waits. The console's bytes and the saves are drawn off
// separately, through console/console.h and save/journal.h.
#pragma once

#include "../base/warning.h"
#include "../view/cue.h"
#include "../view/view.h"

enum {
    IDLE_BEATS_TO_DIM = BEATS(60 * 1000L),
    IDLE_BEATS_TO_DARK = BEATS(3 * 60 * 1000L)
};

// Loads the save and goes on with its game.
void app_start(uint8_t keypad_reading);

// A reading of drivers/keypad.h. Call when it changes, on every tick while
// app_keys_are_settling(), and at least every 50 ms. True if a key acted.
bool app_keypad(uint8_t reading, uint16_t now_ms);
bool app_keys_are_settling(void);

// The same while a table is being built: the key acts at the next app_keypad().
void app_keep_key(uint8_t reading, uint16_t now_ms);

// What app_keypad() makes of its readings.
void app_key(struct key_event event);

// Does a little of the console's work. False if it had none that takes time.
bool app_serve_console(void);

// Call every BEAT_MS.
void app_beat(void);

// Tells the console, unless it is none; a low battery also shows over the game.
void app_warn(enum warning warning);

// Whether the view may have changed since app_describe().
bool app_has_new_view(void);
void app_describe(struct view *view);

// What there is to hear since the last call; nothing while the sound is off.
enum cue app_take_cue(void);

// For a board whose system has a sound switch of its own.
bool app_sound_is_on(void);
void app_set_sound(bool is_on);

// True a moment after the display has gone dark. If the board then wakes and
// no key or byte follows, the next beats make it true again.
bool app_wants_sleep(void);
void app_woke(void);
