// What the game in progress counts for, in the score or in its lesson.
#pragma once

#include "../game/opponent.h"

// How the machine plays now. A win counts at the lowest level met, whatever the
// setting is by the end.
struct manner tally_note_manner(void);

// The player has thrown a win away.
void tally_note_slip(void);

// Leaving a game after that ends the streak.
void tally_leave(void);

// Call when the game has just ended.
void tally_result(void);
