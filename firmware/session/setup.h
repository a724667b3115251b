// The ways to start a game: which piles, under which rules, and who begins.
#pragma once

#include "../base/warning.h"
#include "session.h"

// Loads the save and goes on with its game, or starts one if that fails. False
// if there was no save at all.
bool setup_resume(void);

// What the player should know of the save.
enum warning setup_warning(void);

// As a variant of that game. Of the flags, only GAME_OWN_PILES counts.
enum refusal setup_begin(uint8_t game, const struct rules *rules,
                         const struct position *start, uint8_t flags);

void setup_choose_game(uint8_t game);
void setup_start_lesson(uint8_t lesson);
void setup_start_again(void); // in a lesson, its next game
enum refusal setup_lay_out(const struct position *start);
enum refusal setup_choose_rules(const struct rules *rules);

// The score, the lessons, the settings and the game; not the keys' levels or
// the matrix's orientation, which belong to the board.
void setup_erase_all(void);

// Whether the piles and the rules are those of games.def.
bool setup_is_stock_game(void);
