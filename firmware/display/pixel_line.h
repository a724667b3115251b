// The line of words on the page that is being drawn. Words lie on pages, so
// each page needs the work of only one line.
#pragma once

#include "../view/reason_text.h"
#include "../view/view.h"
#include "canvas.h"

enum { LAST_LINE = PAGE_COUNT - 1 };

extern struct pixel_line {
    uint8_t page;
    char text[TEXT_DISPLAY_MAX];
} line;

uint8_t line_top(void);

// Writes a text into `line`. It returns the end, which each of the others
// takes.
char *line_word(const struct view *view, enum text which);

uint8_t line_put(uint8_t x, const char *end); // returns where it ends
uint8_t line_put_before(uint8_t right,
                        const char *end); // returns where it begins
void line_put_centred(const char *end);
void line_put_heading(const char *end);

// On this line and the next; large if it fits.
void line_put_headline(uint8_t first_line, const char *end);
