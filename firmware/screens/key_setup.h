// The screen that learns a key ladder's levels from the player. While it shows,
// every key must read as SELECT.
#pragma once

#include "../view/view.h"

enum screen key_setup_open(void);

// Call with every reading.
void key_setup_note_level(uint8_t level, bool continues_press);
