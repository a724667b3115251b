#include "pixel_line.h"

#include "wording.h"

_Static_assert((int)REASON_LINE_MAX <= (int)TEXT_DISPLAY_MAX,
               "a reason must fit");

struct pixel_line line;

uint8_t line_top(void)
{
    return (uint8_t)(line.page * PAGE_HEIGHT);
}

uint8_t line_put(uint8_t x, const char *end)
{
    return canvas_text(x, line_top(), line.text, end, TEXT_SMALL);
}

void line_put_centred(const char *end)
{
    line_put((uint8_t)(CANVAS_WIDTH + 1 - canvas_text_width(line.text, end)) /
                 2,
             end);
}

uint8_t line_put_before(uint8_t right, const char *end)
{
    uint8_t x = (uint8_t)(right + 1 - canvas_text_width(line.text, end));
    line_put(x, end);
    return x;
}

void line_put_headline(uint8_t first_line, const char *end)
{
    uint8_t width = canvas_text_width(line.text, end);
    if (width <= (CANVAS_RIGHT - CANVAS_LEFT) / 2) {
        canvas_text(CANVAS_WIDTH / 2 + 1 - width,
                    (uint8_t)(first_line * PAGE_HEIGHT), line.text, end,
                    TEXT_LARGE);
    } else if (line.page > first_line) {
        line_put_centred(end);
    }
}

void line_put_heading(const char *end)
{
    uint8_t x = line_put(CANVAS_LEFT, end) + 2;
    if (x < CANVAS_RIGHT) {
        canvas_fill(x, 3, CANVAS_RIGHT - x, 1, INK_DITHERED);
    }
}

char *line_word(const struct view *view, enum text which)
{
    return word_text(line.text, view, which, 0);
}
