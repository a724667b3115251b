// Constants that stay in flash.
//
// ROM puts an object in PROGMEM as the attribute of that name does, but is part
// of its type: the compiler writes the LPM instructions, and rejects a flash
// pointer where a RAM pointer belongs. The linker puts PROGMEM first, within
// the 64 KB that LPM reaches on an ATmega2560.
#pragma once

#include "compiler.h"

#ifdef __AVR__
#define ROM __flash
// In a loop over an array of ROM structs, this pass of avr-gcc 14 and 16
// forgets that they are in flash, and reads a field from RAM. A sketch can set
// no flag.
#pragma GCC optimize("no-ivopts")
#else
#define ROM
#endif

#define ROM_NULL 0 // NULL is a RAM pointer

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
