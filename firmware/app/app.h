// The whole product apart from its pins: events go in, and a view comes out.
// Nothing here waits. The console's output and the saves are drawn off
// separately, through reply.h and journal.h.
#pragma once

#include "app/device.h"
#include "app/view.h"

enum { IDLE_BEATS_TO_DARK = BEATS(3 * 60 * 1000L) };

enum trouble {
    TROUBLE_NONE,
    TROUBLE_NO_BACKPACK,
    TROUBLE_NOT_AN_LCD,
    TROUBLE_BUS_STUCK,
    TROUBLE_NEWER_SAVE,
    TROUBLE_BATTERY_LOW,
};

// Loads the save and goes on with its game.
void app_start(struct device parts, uint8_t keypad_reading);

// A screen that takes the keys and the display until its work is done. Only the
// boards that have one pay for it.
struct interlude {
    bool (*key)(uint8_t event); // false when it is over
    void (*describe)(struct view *view);
};

void app_begin_interlude(const ROM struct interlude *interlude);

// A reading of drivers/keypad.h. Call when it changes, on every tick while
// app_keys_are_settling(), and at least every 50 ms. True if a key acted.
bool app_keypad(uint8_t reading, uint16_t now_ms);
bool app_keys_are_settling(void);

// An event from keys_update(), other than KEY_NONE.
void app_key(uint8_t event);

// A byte from the UART. Give one only while reply_is_idle().
// True if it ended a line.
bool app_console_byte(uint8_t byte);

// Call every BEAT_MS.
void app_beat(void);

// Tells the console; a low battery also shows over the game.
void app_report(uint8_t trouble);

// Whether the view may have changed since app_describe().
bool app_has_new_view(void);
void app_describe(struct view *view);

// True a moment after the display has gone dark. If the board then wakes and
// no key or byte follows, the next beats make it true again.
bool app_wants_sleep(void);
void app_woke(void);
