// What the console still has to say, a piece at a time: the rest of a reply,
// what has happened on the keys, and warnings.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/warning.h"

// Starts with the greeting.
void reply_reset(void);

bool reply_is_owed(void);
bool reply_is_unfinished(void); // it has yet to say `ok`

// Says the next piece, which may be empty. The last must have been sent.
void reply_step(void);

// Says the piece of this index. False if that was the last.
typedef bool (*reply_pieces)(uint8_t index);

// Each command ends in an error line or in these, which add `ok`. The game
// comes after the pieces.
void reply_finish(void);
void reply_finish_after(reply_pieces pieces);
void reply_finish_with_game(uint8_t own_moves); // those are not read back

void reply_warn(enum warning warning);
