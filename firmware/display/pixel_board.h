// The pixel display's game: matches in rows, between the two who play.
#pragma once

#include "../view/view.h"

// The marked matches have slid out, and the machine's have burnt, by this age.
enum { PIXEL_MOTION_BEATS = 16 };

// All but the top line.
void pixel_draw_board(const struct view *view);
