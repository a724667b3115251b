// The turn at which the win slipped away: the move that was made, the better
// one with its reason, and the lesson that explains it.
#pragma once

#include "../view/view.h"

// Call when a game ends, or the player slips in a lesson.
void review_screen_prepare(void);

enum screen review_screen_open(void);

// Shows the first figure.
void review_begin(void);
