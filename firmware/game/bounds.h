// How large a game the code is compiled for.
#pragma once

#include <stdint.h>

#ifdef WIDE_BOUNDS // the solver's command-line tools
enum { MAX_PILES = 16, MAX_MATCHES = 255, MAX_TAKE = 255 };
typedef uint32_t rank_t;
typedef uint16_t total_t;
#else // the chip
enum { MAX_PILES = 5, MAX_MATCHES = 9, MAX_TAKE = 15 };
typedef uint16_t rank_t;
typedef uint8_t total_t; // of the matches in a position
#endif

// A pile that is alone may be longer: this is the largest number that the
// 8x8 matrix can write.
enum { MAX_LONE_PILE = 119 };
