// The screen on which the player lays out piles of their own.
#pragma once

#include "../view/view.h"

// Begins with the piles of the present game.
enum screen editor_open(void);
