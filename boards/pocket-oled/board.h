#pragma once

#include "../pins_atmega328p.h"

#define BOARD_ARDUINO "Pro Mini 8 MHz"
#define BOARD_PINS(X)                                                          \
    X(I2C_SDA, A4)                                                             \
    X(I2C_SCL, A5)                                                             \
    X(BUTTON_UP, D2)                                                           \
    X(BUTTON_DOWN, D3)                                                         \
    X(BUTTON_LEFT, D4)                                                         \
    X(BUTTON_RIGHT, D5)                                                        \
    X(BUTTON_SELECT, D6)                                                       \
    X(BUZZER, D11)

// Three alkaline cells, straight on VCC. README.md has the arithmetic.
#define BOARD_BATTERY_MV 4500
