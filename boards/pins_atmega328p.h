// The ATmega328P of an Uno, a Nano or a Pro Mini, for the firmware and the
// simulator alike. Both take the registers from avr-libc.
#pragma once

#define CHIP_SDA ARDUINO_A4
#define CHIP_SCL ARDUINO_A5
#define CHIP_SS ARDUINO_D10
#define CHIP_SCK ARDUINO_D13
#define CHIP_MOSI ARDUINO_D11
#define CHIP_TONE_TIMER 2
#define CHIP_PIN_CHANGE_PORTS 3 // from port B on

// Name, port and bit.
#define ARDUINO_PINS(X)                                                        \
    X(D0, 'D', 0)                                                              \
    X(D1, 'D', 1)                                                              \
    X(D2, 'D', 2)                                                              \
    X(D3, 'D', 3)                                                              \
    X(D4, 'D', 4)                                                              \
    X(D5, 'D', 5)                                                              \
    X(D6, 'D', 6)                                                              \
    X(D7, 'D', 7)                                                              \
    X(D8, 'B', 0)                                                              \
    X(D9, 'B', 1)                                                              \
    X(D10, 'B', 2)                                                             \
    X(D11, 'B', 3)                                                             \
    X(D12, 'B', 4)                                                             \
    X(D13, 'B', 5)                                                             \
    X(A0, 'C', 0)                                                              \
    X(A1, 'C', 1)                                                              \
    X(A2, 'C', 2)                                                              \
    X(A3, 'C', 3)                                                              \
    X(A4, 'C', 4)                                                              \
    X(A5, 'C', 5)
