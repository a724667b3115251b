// The ATmega2560 of a Mega, as far as a shield reaches. See pins_atmega328p.h.
#pragma once

#define CHIP_SDA PIN_ID('D', 1)
#define CHIP_SCL PIN_ID('D', 0)
#define CHIP_SS PIN_ID('B', 0)
#define CHIP_TONE_TIMER 2
#define CHIP_PIN_CHANGE_PORTS 1

// Name, port and bit.
#define ARDUINO_PINS(X)                                                        \
    X(D0, 'E', 0)                                                              \
    X(D1, 'E', 1)                                                              \
    X(D2, 'E', 4)                                                              \
    X(D3, 'E', 5)                                                              \
    X(D4, 'G', 5)                                                              \
    X(D5, 'E', 3)                                                              \
    X(D6, 'H', 3)                                                              \
    X(D7, 'H', 4)                                                              \
    X(D8, 'H', 5)                                                              \
    X(D9, 'H', 6)                                                              \
    X(D10, 'B', 4)                                                             \
    X(D11, 'B', 5)                                                             \
    X(D12, 'B', 6)                                                             \
    X(D13, 'B', 7)                                                             \
    X(A0, 'F', 0)                                                              \
    X(A1, 'F', 1)                                                              \
    X(A2, 'F', 2)                                                              \
    X(A3, 'F', 3)                                                              \
    X(A4, 'F', 4)                                                              \
    X(A5, 'F', 5)
