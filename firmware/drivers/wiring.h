// Turns the board's description into constants: PIN_LCD_RS and the like.
#pragma once

#include "../view/device.h"
#include "board.h"
#include "pin.h"

#define AS_ARDUINO_PIN(name, port, bit) ARDUINO_##name = PIN_ID(port, bit),
enum { ARDUINO_PINS(AS_ARDUINO_PIN) };

// The save's window, unless the board names another.
#ifndef BOARD_EEPROM_BYTES
#define BOARD_EEPROM_START 0
#define BOARD_EEPROM_BYTES 1024
#endif

#ifdef NO_CONSOLE
#define WIRED_PINS(X) BOARD_PINS(X)
#else
#define WIRED_PINS(X) X(CONSOLE_RX, D0) X(CONSOLE_TX, D1) BOARD_PINS(X)
#endif

#define AS_WIRED_PIN(role, name) PIN_##role = ARDUINO_##name,
enum { WIRED_PINS(AS_WIRED_PIN) };

// A pin with two roles declares one of these twice, which stops the build.
#define AS_CLAIM(role, name) pin_##name##_is_used_twice,
enum { WIRED_PINS(AS_CLAIM) };

enum { NO_PIN = 0xFF };

// For a role that a board may leave out. The compiler works it out.
static inline __attribute__((always_inline)) unsigned char
optional_pin(const char *wanted)
{
#define IF_WANTED(role, name) __builtin_strcmp(#role, wanted) == 0 ? PIN_##role:
    return WIRED_PINS(IF_WANTED) NO_PIN;
}
