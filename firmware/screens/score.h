// The score: UP and DOWN go through its counts, RIGHT to the next level.
#pragma once

#include "../view/view.h"

enum screen score_screen_open(void);
