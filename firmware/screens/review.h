// The turn at which the loser let the win slip, with the better move.
#pragma once

#include "../view/view.h"

// Call when a game ends, or the player slips in a lesson.
void review_screen_prepare(void);

enum screen review_screen_open(void);
