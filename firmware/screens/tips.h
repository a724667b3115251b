// Teaches the rules and the keys to a player who hesitates.
#pragma once

// Back to the first tip.
void tips_rewind(void);

void tips_begin_turn(void);

// Call when the player acts.
void tips_postpone(void);

// Call on each beat of a person's turn.
void tips_beat(void);
