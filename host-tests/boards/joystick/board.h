// A starter kit's LCD and thumb stick.
#pragma once

#include "../../../boards/pins_atmega328p.h"

#define BOARD_ARDUINO "Arduino Uno"
// clang-format off
#define BOARD_PINS(X)                                                          \
    X(LCD_RS, D7) X(LCD_E, D8)                                                 \
    X(LCD_D4, D9) X(LCD_D5, D10) X(LCD_D6, D11) X(LCD_D7, D12)                 \
    X(JOYSTICK_VRX, A0) X(JOYSTICK_VRY, A1) X(JOYSTICK_SW, D2)                 \
    X(BUZZER, D3)
// clang-format on
