// Constants that stay in flash.
//
// ROM puts an object in PROGMEM as the attribute of that name does, but is part
// of its type: the compiler writes the LPM instructions, and rejects a flash
// pointer where a RAM pointer belongs. The linker puts PROGMEM first, within
// the 64 KB that LPM reaches on an ATmega2560.
#pragma once

#ifdef __AVR__
#define ROM __flash
#define ROM_TEXT(literal)                                                      \
    (__extension__({                                                           \
        static const ROM char rom_text[] = literal;                            \
        &rom_text[0];                                                          \
    }))
#else
#define ROM
#define ROM_TEXT(literal) (literal)
#endif

#define ROM_NULL 0 // NULL is a RAM pointer

// Keeps a function apart from its only caller: so that their stack frames do
// not add up, or so that it lies within a short call of its own module.
#define NOINLINE __attribute__((noinline))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
