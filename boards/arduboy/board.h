#pragma once

#include "../pins_atmega32u4.h"

#define BOARD_ARDUINO "Arduboy"

// SELECT is A, and BACK is B.
#define BOARD_PINS(X)                                                          \
    X(OLED_SCK, SCK)                                                           \
    X(OLED_MOSI, MOSI)                                                         \
    X(OLED_DC, D4)                                                             \
    X(OLED_CS, D12)                                                            \
    X(OLED_RESET, D6)                                                          \
    X(BUTTON_UP, A0)                                                           \
    X(BUTTON_DOWN, A3)                                                         \
    X(BUTTON_LEFT, A2)                                                         \
    X(BUTTON_RIGHT, A1) X(BUTTON_SELECT, D7) X(BUTTON_BACK, D8) X(BUZZER, D5)

// All games share the EEPROM, and most begin at its start.
#define BOARD_EEPROM_START 608
#define BOARD_EEPROM_BYTES 384
