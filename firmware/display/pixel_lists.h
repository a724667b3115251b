// The pixel display's menu, its lists of values, and the score.
#pragma once

#include "../view/view.h"

void pixel_draw_menu(const struct view *view);
void pixel_draw_choice(const struct view *view);
void pixel_draw_score(const struct view *view);

// In a menu or a choice: from the chosen entry to the one on this row of dots.
enum { PIXEL_LIST_NO_ENTRY = INT8_MIN };
int8_t pixel_list_steps_to(const struct view *view, uint8_t y);
