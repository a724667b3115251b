// Results at each level, and the level that `auto` draws from them.
#pragma once

#include <stdint.h>

#include "../game/stat.h"

enum { SCORE_MAX = 9999 }; // counts stop here, to fit the LCD

void score_reset(void);

// On the player's word. It also gives up a later release's save.
void score_erase(void);

// `result` is STAT_WINS, STAT_HELPED_WINS or STAT_LOSSES.
void score_count(uint8_t level, enum score_stat result);

void score_end_streak(uint8_t level);

// Clean wins in a row or, below 0, losses, since a game was chosen: up to two.
int8_t score_run(void);
void score_end_run(void);

// By enum score_stat.
const uint16_t *score_stats(uint8_t level);

uint8_t score_auto_level(void);

// The level at which the machine plays now, with `auto` resolved.
uint8_t score_playing_level(void);
