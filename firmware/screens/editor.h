// The screen on which the player lays out piles of their own. A pile that is
// alone can grow longer than the others, if the rules allow, and is then a
// number.
#pragma once

#include "arrows.h"

struct arrow editor_arrow(enum key key);
