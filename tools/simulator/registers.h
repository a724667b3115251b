// The registers' data addresses and bit numbers are avr-libc's own, as in the
// firmware. The other chips have those that they share with it at the same
// places.
#pragma once

#define _SFR_ASM_COMPAT 1 // plain numbers, and not pointers
#define __SFR_OFFSET 0x20
#define _AVR_IO_H_
#include <avr/sfr_defs.h>

#include <avr/iom328p.h>

#define BIT(name) (1 << (name))

// Fields of several bits.
enum {
    EEPM = BIT(EEPM1) | BIT(EEPM0),
    SLEEP_MODE = BIT(SM2) | BIT(SM1) | BIT(SM0),
    SLEEP_IDLE = 0,
    SLEEP_POWER_DOWN = BIT(SM1),
    ADPS = BIT(ADPS2) | BIT(ADPS1) | BIT(ADPS0),
    MUX = 0x1F,
    REFS = BIT(REFS1) | BIT(REFS0),
    REFS_AVCC = BIT(REFS0),
    FRAME_8N1 = BIT(UCSZ01) | BIT(UCSZ00),
};
