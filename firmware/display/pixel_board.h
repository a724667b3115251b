// The pixel display's game: matches in rows, between the two who play.
#pragma once

#include "../view/view.h"

// The marked matches have slid out, and the machine's have burnt, by this age.
enum { PIXEL_MOTION_BEATS = 16 };

// Its words take two lines.
static inline bool pixel_is_page(const struct view *view)
{
    return view->turn.caption >= TEXT_FIRST_PAGE &&
           view->turn.caption < TEXT_LESSON_TITLES;
}

// All but the words.
void pixel_draw_board(const struct view *view);
