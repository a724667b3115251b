// A view on 128x64 dots, a page at a time.
#pragma once

#include "../view/view.h"
#include "canvas.h"

void pixel_picture_draw(const struct view *view, uint8_t page,
                        uint8_t columns[CANVAS_WIDTH]);

// All that the picture takes from the view's age. While this and the other
// facts stay the same, so does the picture.
uint8_t pixel_picture_phase(const struct view *view);

// The key that a result names on this row of dots.
enum key pixel_result_key_at(const struct view *view, uint8_t y);
