// The ATmega32U4 of an Arduboy, by a Leonardo's names. See pins_atmega328p.h.
#pragma once

#define CHIP_SDA ARDUINO_D2
#define CHIP_SCL ARDUINO_D3
#define CHIP_SS PIN_ID('B', 0)
#define CHIP_SCK ARDUINO_SCK
#define CHIP_MOSI ARDUINO_MOSI
#define CHIP_TONE_TIMER 3
#define CHIP_PIN_CHANGE_PORTS 1

// Name, port and bit.
#define ARDUINO_PINS(X)                                                        \
    X(D0, 'D', 2)                                                              \
    X(D1, 'D', 3)                                                              \
    X(D2, 'D', 1)                                                              \
    X(D3, 'D', 0)                                                              \
    X(D4, 'D', 4)                                                              \
    X(D5, 'C', 6)                                                              \
    X(D6, 'D', 7)                                                              \
    X(D7, 'E', 6)                                                              \
    X(D8, 'B', 4)                                                              \
    X(D9, 'B', 5)                                                              \
    X(D10, 'B', 6)                                                             \
    X(D11, 'B', 7)                                                             \
    X(D12, 'D', 6)                                                             \
    X(D13, 'C', 7)                                                             \
    X(A0, 'F', 7)                                                              \
    X(A1, 'F', 6)                                                              \
    X(A2, 'F', 5)                                                              \
    X(A3, 'F', 4)                                                              \
    X(A4, 'F', 1)                                                              \
    X(A5, 'F', 0)                                                              \
    X(SCK, 'B', 1)                                                             \
    X(MOSI, 'B', 2)
