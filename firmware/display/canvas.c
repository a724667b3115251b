#include "canvas.h"

#include <string.h>

#include "pixel_font.h"

enum { DITHER = 0x55 };

static uint8_t *page_columns;
static uint8_t page_top;

void canvas_begin(uint8_t *columns, uint8_t page)
{
    page_columns = memset(columns, 0, CANVAS_WIDTH);
    page_top = (uint8_t)(page * PAGE_HEIGHT);
}

bool canvas_meets(uint8_t y, uint8_t height)
{
    return (uint8_t)(y + height) > page_top &&
           y < (uint8_t)(page_top + PAGE_HEIGHT);
}

static uint8_t pattern_of(enum ink ink, uint8_t x)
{
    return ink == INK_SOLID ? 0xFF : x % 2 ? DITHER : (uint8_t)~DITHER;
}

void canvas_fill(uint8_t x, uint8_t y, uint8_t width, uint8_t height,
                 enum ink ink)
{
    if (!canvas_meets(y, height)) {
        return;
    }
    uint8_t rows = y > page_top ? (uint8_t)(0xFF << (y - page_top)) : 0xFF;
    uint8_t bottom = (uint8_t)(y + height - page_top);
    if (bottom < PAGE_HEIGHT) {
        rows &= (uint8_t)~(0xFF << bottom);
    }
    uint8_t dots = rows & pattern_of(ink, x);
    uint8_t flips = ink == INK_SOLID ? 0 : rows;
    for (uint8_t *column = page_columns + x; width > 0;
         width--, dots ^= flips) {
        *column++ |= dots;
    }
}

void canvas_frame(uint8_t x, uint8_t y, uint8_t width, uint8_t height,
                  enum ink ink)
{
    canvas_fill(x + 1, y, width - 2, 1, ink);
    canvas_fill(x + 1, y + height - 1, width - 2, 1, ink);
    canvas_fill(x, y + 1, 1, height - 2, ink);
    canvas_fill(x + width - 1, y + 1, 1, height - 2, ink);
}

void canvas_strip(uint8_t x, uint8_t y, const ROM uint8_t *art, uint8_t width,
                  enum ink ink)
{
    if (!canvas_meets(y, PAGE_HEIGHT)) {
        return;
    }
    // The AVR multiplies in two cycles, and shifts only a bit at a time.
    uint8_t shift = (uint8_t)(1 << y % PAGE_HEIGHT);
    bool is_lower_part = y < page_top;
    uint8_t pattern = pattern_of(ink, x);
    uint8_t flips = ink == INK_SOLID ? 0 : 0xFF;
    for (uint8_t *column = page_columns + x; width > 0;
         width--, pattern ^= flips) {
        uint16_t dots = (uint16_t)(*art++ * shift);
        *column++ |= (uint8_t)(is_lower_part ? dots >> 8 : dots) & pattern;
    }
}

// A letter is as wide as its dots, and a blank column follows it.
static uint8_t width_of(const ROM uint8_t *glyph)
{
    uint8_t width = PIXEL_FONT_WIDTH;
    while (width > 1 && glyph[width - 1] == 0) {
        width--;
    }
    return glyph == pixel_font[0] ? 2 : width;
}

static const ROM uint8_t *glyph_of(char letter)
{
    uint8_t index = (uint8_t)((uint8_t)letter - PIXEL_FONT_FIRST);
    return index < PIXEL_FONT_LETTERS
               ? pixel_font[index]
               : pixel_accents[index - PIXEL_FONT_LETTERS];
}

// Large letters begin on a page's edge, so a page holds one half of each.
static void draw_large(uint8_t x, bool is_lower_half, const ROM uint8_t *glyph,
                       uint8_t width)
{
    static const ROM uint8_t doubled[] = {0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33,
                                          0x3C, 0x3F, 0xC0, 0xC3, 0xCC, 0xCF,
                                          0xF0, 0xF3, 0xFC, 0xFF};
    for (uint8_t *column = page_columns + x; width > 0; width--, glyph++) {
        uint8_t dots = doubled[is_lower_half ? *glyph >> 4 : *glyph & 0x0F];
        *column++ |= dots;
        *column++ |= dots;
    }
}

uint8_t canvas_text(uint8_t x, uint8_t y, const char *text, const char *end,
                    enum text_size size)
{
    for (; text < end; text++) {
        const ROM uint8_t *glyph = glyph_of(*text);
        uint8_t width = width_of(glyph);
        if ((uint8_t)(x + width * size) > CANVAS_RIGHT) {
            break;
        }
        if (size == TEXT_LARGE) {
            draw_large(x, y < page_top, glyph, width);
        } else if (y == page_top) {
            for (uint8_t *column = page_columns + x, left = width; left > 0;
                 left--) {
                *column++ |= *glyph++;
            }
        } else {
            canvas_strip(x, y, glyph, width, INK_SOLID);
        }
        x += (uint8_t)((width + 1) * size);
    }
    return x;
}

uint8_t canvas_text_width(const char *text, const char *end)
{
    uint8_t width = 0;
    while (text < end) {
        width += width_of(glyph_of(*text++)) + 1;
    }
    return width;
}
