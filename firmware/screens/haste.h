// One press, one meaning. For a moment after the game's picture has changed, a
// key that would make a move, or sweep that picture away, was meant for the one
// before.
#pragma once

#include "../view/view.h"

void haste_begin(void);
void haste_end(void);

// Call on each beat on which no key is down, so that a press is judged by when
// it began.
void haste_beat(void);

bool haste_explains(enum key key, enum screen showing);
