// The LEDs and the parts around, in the unit tests.
#include "display/leds_picture.h"
#include "unit/native.h"

const bool device_has_piles_in_rows = true;
const bool device_has_words = false;
const bool device_has_two_lines = false;
const bool device_has_matrix = false;
const bool device_has_pixels = false;
const bool device_has_lists = false;
const bool device_has_title = false;
const bool device_has_buzzer = true;
const bool device_has_back_key = false;
const bool device_has_key_ladder = false;

const char *picture_as_text(void)
{
    struct view view = look();
    uint8_t rows[LED_ROWS];
    leds_picture_draw(&view, rows);
    return rows_as_text(rows, LED_ROWS);
}
