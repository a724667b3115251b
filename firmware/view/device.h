// What the board has. The build writes board_parts.h from board.mk, with a
// constant device_has_... for each of FEATURES in make/parts.mk, and the
// compiler drops the code that the board cannot use.
#pragma once

#include <stdbool.h>

#include "board_parts.h"

// This one follows from the pins, so the keypad's driver defines it.
extern const bool device_has_back_key;
