// The keys, and what the player does with them.
#pragma once

#include <stdbool.h>

#include "../base/compiler.h"

enum PACKED key {
    // The five keys, in the order of their bits and of the key set-up.
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_SELECT, // as an event: a short press, sent on release
    KEY_COUNT,

    KEY_BACK =
        KEY_COUNT, // a sixth, on some boards: opens the menu, and backs out
    KEY_MENU,      // SELECT held
    KEY_TOUCH,     // SELECT, or several keys, went down
    KEY_NONE,
};

struct key_event {
    enum key key;
    bool is_repeat; // the key is being held
};
