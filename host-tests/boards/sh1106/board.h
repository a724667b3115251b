// nano-oled, as a maker with this other module would change it.
#pragma once

#include "../../../boards/nano-oled/board.h"

#define BOARD_OLED_IS_SH1106 true
#define BOARD_OLED_ADDRESS 0x3D
