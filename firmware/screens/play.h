// The screen of the game itself: a turn with its cursor, or the machine's move.
#pragma once

#include "../game/position.h"
#include "arrows.h"

// Shows the game as it stands, with nothing left to replay.
void play_reset(void);

// Catches up with the session, whoever changed it. True if there was news.
bool play_follow(void);

// Whether the game is over, and its last move has been shown.
bool play_has_ended(void);

// True if a new picture begins.
bool play_beat(bool is_showing);

struct arrow play_arrow(enum key key);

// For a finger on the page: puts the cursor on this move, if it is legal.
void play_aim(struct move move);
