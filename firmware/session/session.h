// The game in progress, and its referee. Keys and console both act through
// these calls. The machine replies within them, so between calls it is always a
// person's turn, or the game is over. A call that refuses changes nothing.
#pragma once

#include "../base/compiler.h"
#include "../game/actor.h"
#include "../game/catalog.h"
#include "../game/history.h"
#include "settings.h"

enum PACKED refusal {
    ACCEPTED,
    REFUSED_GAME_OVER,
    REFUSED_NO_SUCH_PILE,
    REFUSED_TOO_FEW_LEFT,
    REFUSED_TAKE,
    REFUSED_TOO_MANY_PILES,
    REFUSED_PILE_TOO_LARGE,
    REFUSED_LONE_PILE_TOO_LARGE,
    REFUSED_NO_MOVE,
    REFUSED_NO_TABLE,
    REFUSED_NO_LIMIT,
    REFUSED_NOTHING_TO_UNDO,
};

// Part of the save format.
enum PACKED game_flag {
    GAME_OWN_PILES = 0x01,
    GAME_OTHER_SIDE_BEGAN = 0x02, // the machine, or player 2
    GAME_HELPED = 0x04,
    GAME_UNSCORED = 0x08,    // already counted, or not to be
    GAME_TWO_PLAYERS = 0x10, // the setting, as it was while the game lasted
    GAME_STOCK_RULES = 0x20, // those of games.def, as it was at the start
    GAME_SPOILT = 0x40,      // the player has thrown a win away
};

struct session {
    const ROM struct table *table;
    struct position position;
    uint8_t game; // in the catalog
    bool is_over;
    // For whoever follows the game: a new start or an undo changes `revision`,
    // and the moves made since then begin at `first_new_move`.
    uint8_t revision;
    uint8_t first_new_move;
    bool was_undone;
    uint8_t hints_given; // it wraps
    bool has_slipped;    // in a lesson, the last turn threw the win away
};

const struct session *session_now(void);
const struct rules *session_rules(void);
const struct history *session_history(void);
uint8_t session_flags(void);

// For setup.h. Leaving a game that the player has spoilt ends the streak. The
// saved game may come from another board, and so be refused.
struct saved_game;
void session_leave(void);
enum refusal session_resume(void);
void session_set_aside(struct saved_game *copy);
void session_begin(uint8_t game, const struct rules *rules,
                   const struct position *start, uint8_t flags);

// Whether this build can play these piles under these rules.
enum refusal session_check(const struct rules *rules,
                           const struct position *position);

enum refusal session_take(struct move move);

// Back to the last turn of a person.
enum refusal session_undo(void);

// For anything that could tell the player a winning move.
void session_note_help(void);

// Counts as help. The hint itself is session_advice() on the present position.
enum refusal session_ask_hint(void);

// Keeps the game in progress; the machine moves if the turn becomes its own.
void session_set(enum setting setting, uint8_t value);

// The table's, on a position of the present game.
struct advice session_advice(const struct position *position);

// Whether the rules are those that games.def gives this game.
bool session_has_stock_rules(void);

// For whoever is to move.
bool session_is_first_turn(void);

// If the one pile is shown as a total that counts up, its goal; else 0.
uint8_t session_goal(void);

// By the setting; or, in a lesson, by the lesson.
bool session_has_tutor(void);

// Who makes, or made, the move of this index.
enum actor session_actor(uint8_t move_index);

enum actor session_mover(void);

// Once the game is over.
enum actor session_winner(void);
enum actor session_loser(void);
