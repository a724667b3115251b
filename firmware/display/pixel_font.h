// The pixel display's own letters, each as wide as its dots.
#pragma once

#include <stdint.h>

#include "../base/rom.h"

// After '}' come these, which the build puts in for the accented vowels.
#define PIXEL_FONT_ACCENTS "à", "è", "é", "ì", "ò", "ù", "È"

enum {
    PIXEL_FONT_FIRST = ' ',
    PIXEL_FONT_FIRST_ACCENT = '}' + 1,
    PIXEL_FONT_LETTERS = PIXEL_FONT_FIRST_ACCENT + 7 - PIXEL_FONT_FIRST,
    PIXEL_FONT_WIDTH = 5,
};

// Columns from the left; bit 0 is the top row.
extern const ROM uint8_t pixel_font[PIXEL_FONT_LETTERS][PIXEL_FONT_WIDTH];
