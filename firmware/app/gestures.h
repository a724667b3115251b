// Turns the keys that are down into events: one for each press, whatever the
// bounce; repeats of a held arrow; and the long press of SELECT.
//
// A press acts at once, and the wait for quiet comes after the release. While
// one key is down the others do nothing.
#pragma once

#include <stdint.h>

#include "../view/key.h"

enum {
    KEY_RELEASE_MS = 20, // twice the longest bounce
    KEY_REPEAT_AFTER_MS = 400,
    KEY_REPEAT_EVERY_MS = 128,
    KEY_MENU_MS = 600,
    KEY_STUCK_MS = 10000, // from then on the key is ignored until it lets go
};

// Starts over. A key that is already down does nothing.
void gestures_reset(void);

// `down` has a bit for each key; `now_ms` may wrap. Call when `down` changes,
// often while gestures_are_settling(), and at least every 50 ms.
struct key_event gestures_update(uint8_t down, uint16_t now_ms);

// The press in progress sends no more events.
void gestures_swallow_press(void);

bool gestures_are_up(void);
bool gestures_are_settling(void);
