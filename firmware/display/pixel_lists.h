// The pixel display's menu, its lists of values, and the score.
#pragma once

#include "../view/view.h"

void pixel_draw_menu(const struct view *view);
void pixel_draw_choice(const struct view *view);
void pixel_draw_score(const struct view *view);
