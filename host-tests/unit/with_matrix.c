// The matrix and the parts around, in the unit tests.
#include "display/matrix_picture.h"
#include "unit/native.h"

const bool device_has_piles_in_rows = true;
const bool device_has_words = true;
const bool device_has_two_lines = false;
const bool device_has_matrix = true;
const bool device_has_pixels = false;
const bool device_has_lists = false;
const bool device_has_title = false;
const bool device_has_buzzer = false;
const bool device_has_back_key = false;
const bool device_has_key_ladder = false;

const char *picture_as_text(void)
{
    struct view view = look();
    uint8_t rows[MATRIX_SIZE];
    matrix_picture_draw(&view, rows);
    return rows_as_text(rows, MATRIX_SIZE);
}
