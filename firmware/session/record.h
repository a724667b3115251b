// The record of the game in progress, as it is saved: its rules, its moves, and
// who made them. session.h has the ways to change it.
#pragma once

#include "../base/compiler.h"
#include "../game/actor.h"
#include "../game/history.h"

// Part of the save format.
enum PACKED game_flag {
    GAME_OWN_PILES = 0x01,
    GAME_OTHER_SIDE_BEGAN = 0x02, // the machine, or player 2
    GAME_HELPED = 0x04,
    GAME_UNSCORED = 0x08,    // already counted, or not to be
    GAME_TWO_PLAYERS = 0x10, // the setting, as it was while the game lasted
    GAME_STOCK_RULES = 0x20, // those of games.def, as it was at the start
    GAME_SPOILT = 0x40,      // the player has thrown a win away
    GAME_ASKS_WHO_BEGINS = 0x80,
};

const struct rules *session_rules(void);
const struct history *session_history(void);
uint8_t session_flags(void);

// Who makes, or made, the move of this index.
enum actor session_actor(uint8_t move_index);

enum actor session_mover(void);

// Once the game is over.
enum actor session_winner(void);
enum actor session_loser(void);

// For session/.
struct saved_game;
const struct saved_game *record_whole(void);
uint16_t record_id(void);
uint8_t record_level(void); // the lowest at which the machine has played
void record_begin(uint16_t id, const struct rules *rules,
                  const struct position *start);
void record_set_flags(uint8_t flags);
void record_add_flag(enum game_flag flag);
void record_set_level(uint8_t level);
void record_add_move(struct move move);
void record_cut_to(uint8_t moves);
