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

// The move that takes the match at this dot, and those after it; its count is 0
// if there is none. Where groups are drawn, only its pile holds.
struct move pixel_move_at(const struct view *view, uint8_t x, uint8_t y);
