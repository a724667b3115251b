// Five buttons, each from its own pin to ground. See also keypad.h.
#pragma once

#include <stdint.h>

#define BUTTONS(X) X(UP) X(DOWN) X(LEFT) X(RIGHT) X(SELECT)

// What keypad_read() last returned.
uint8_t buttons_down(void);
