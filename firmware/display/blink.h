// The matches about to go blink, and the rhythm says whose they are.
#pragma once

#include "../view/view.h"

// True in the part of the blink that shows the piles as the move leaves them.
bool blink_hides_move(const struct view *view);
