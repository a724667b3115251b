// Results at each level, and the level that `auto` draws from them.
#pragma once

#include "app/saved.h"

enum { SCORE_MAX = 9999 }; // figures stop here, to fit the LCD

void score_reset(void);

// On the player's word. It also gives up a later release's save.
void score_erase(void);

// `result` is FIGURE_WINS, FIGURE_HELPED_WINS or FIGURE_LOSSES.
void score_count(uint8_t level, uint8_t result);

// The level at which the machine plays now, with `auto` resolved.
uint8_t score_playing_level(void);
