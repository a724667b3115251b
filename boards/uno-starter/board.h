#pragma once

#include "../pins_atmega328p.h"

#define BOARD_ARDUINO "Arduino Uno"

// The LCD as in Arduino's own tutorial, with its light always on.
#define BOARD_PINS(X)                                                          \
    X(LCD_RS, D12)                                                             \
    X(LCD_E, D11)                                                              \
    X(LCD_D4, D5)                                                              \
    X(LCD_D5, D4)                                                              \
    X(LCD_D6, D3)                                                              \
    X(LCD_D7, D2)                                                              \
    X(BUTTON_UP, A0)                                                           \
    X(BUTTON_DOWN, A1)                                                         \
    X(BUTTON_LEFT, A2) X(BUTTON_RIGHT, A3) X(BUTTON_SELECT, A4) X(BUZZER, D8)
