// The pixel display's own letters, each as wide as its dots.
#pragma once

#include <stdint.h>

#include "../base/rom.h"

enum {
    PIXEL_FONT_FIRST = ' ',
    PIXEL_FONT_FIRST_ACCENT = '}' + 1,
    PIXEL_FONT_LETTERS = PIXEL_FONT_FIRST_ACCENT - PIXEL_FONT_FIRST,
    PIXEL_FONT_WIDTH = 5,
};

// Columns from the left; bit 0 is the top row.
extern const ROM uint8_t pixel_font[PIXEL_FONT_LETTERS][PIXEL_FONT_WIDTH];

// The codes from PIXEL_FONT_FIRST_ACCENT on. The build draws those that its
// texts need; the page also gets them in UTF-8.
extern const ROM uint8_t pixel_accents[][PIXEL_FONT_WIDTH];
extern const char *const pixel_accent_letters[];
