// The pixel display and the parts around it, in the unit tests.
#include "display/pixel_picture.h"
#include "unit/native.h"

const bool device_has_piles_in_rows = true;
const bool device_has_words = true;
const bool device_has_two_lines = false;
const bool device_has_matrix = false;
const bool device_has_pixels = true;
const bool device_has_lists = true;
const bool device_has_title = true;
const bool device_has_buzzer = true;
const bool device_has_key_ladder = false;
const bool device_has_back_key = true;

// One page in turn, so that a million events stay quick. Nothing may be drawn
// in the margins, which an SH1106 loses.
const char *picture_as_text(void)
{
    static uint8_t page;
    static const uint8_t blank[CANVAS_LEFT];
    struct view view = look();
    uint8_t columns[CANVAS_WIDTH];
    pixel_picture_draw(&view, page++ % PAGE_COUNT, columns);
    assert_memory_equal(columns, blank, sizeof blank);
    assert_memory_equal(columns + CANVAS_RIGHT, blank, sizeof blank);
    return "";
}
