// One page of a 128x64 picture: a band of 8 rows, a byte to a column with bit 0
// on top. Whatever is drawn is clipped to it, so a picture needs no frame
// buffer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/compiler.h"
#include "../base/rom.h"

enum {
    CANVAS_WIDTH = 128,
    CANVAS_HEIGHT = 64,
    PAGE_HEIGHT = 8,
    PAGE_COUNT = CANVAS_HEIGHT / PAGE_HEIGHT,
    // Pictures keep within these, for an SH1106 shows its columns two further
    // left.
    CANVAS_LEFT = 2,
    CANVAS_RIGHT = CANVAS_WIDTH - 2,
};

enum PACKED ink { INK_SOLID, INK_DITHERED };
enum PACKED text_size { TEXT_SMALL = 1, TEXT_LARGE = 2 };

// Clears `columns`, and draws on them from now on.
void canvas_begin(uint8_t *columns, uint8_t page);

// Whether these rows touch the page, and so are worth any work.
bool canvas_meets(uint8_t y, uint8_t height);

void canvas_fill(uint8_t x, uint8_t y, uint8_t width, uint8_t height,
                 enum ink ink);
void canvas_frame(uint8_t x, uint8_t y, uint8_t width, uint8_t height,
                  enum ink ink);

// A strip of art, 8 rows tall.
void canvas_strip(uint8_t x, uint8_t y, const ROM uint8_t *art, uint8_t width,
                  enum ink ink);

// Returns where the text ends; letters that would pass CANVAS_RIGHT are left
// out.
uint8_t canvas_text(uint8_t x, uint8_t y, const char *text, const char *end,
                    enum text_size size);
uint8_t canvas_text_width(const char *text, const char *end);
