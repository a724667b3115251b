// The screen of the game itself: a turn with its cursor, or the machine's move.
#pragma once

#include <stdbool.h>

// Shows the game as it stands, with nothing left to replay.
void play_reset(void);

// Catches up with the session, whoever changed it. True if there was news.
bool play_follow(void);

// Whether the game is over, and its last move has been shown.
bool play_has_ended(void);

// True if a new picture begins.
bool play_beat(bool is_showing);
