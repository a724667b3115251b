// The game in progress, and its referee. Keys and console both act through
// these calls. The machine replies within them, so between calls it is always a
// person's turn, or the game is over. A call that refuses changes nothing.
#pragma once

#include "app/saved.h"
#include "game/catalog.h"

enum actor { ACTOR_YOU, ACTOR_MACHINE, ACTOR_PLAYER_1, ACTOR_PLAYER_2 };

// 1 or 2, for the last two actors.
static inline uint8_t player_number(uint8_t actor)
{
    return (uint8_t)(actor - ACTOR_PLAYER_1 + 1);
}

enum refusal {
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

struct session {
    const ROM struct table *table;
    struct position position;
    struct move hint; // count 0 unless one was asked for in this turn
    uint8_t game;     // in the catalog
    bool is_over;
    // For whoever follows the game: a new start or an undo changes `edition`,
    // and the moves made since then begin at `first_new_move`.
    uint8_t edition;
    uint8_t first_new_move;
    bool was_undone;
};

const struct session *session_now(void);

// Goes on with the saved game, or starts the default if that is not playable.
void session_resume(void);

void session_choose_game(uint8_t game);
void session_start_again(void);
uint8_t session_lay_out(const struct position *start);
uint8_t session_choose_rules(uint8_t ending, bool limit_of_three);

uint8_t session_take(struct move move);

// Back to the last turn of a person.
uint8_t session_undo(void);

// Sets `hint`, which stays empty if no move wins.
uint8_t session_ask_hint(void);

// Keeps the game in progress; the machine moves if the turn becomes its own.
void session_set(uint8_t setting, uint8_t value);

// The table's advice on any position, under the present rules.
uint8_t session_solve(const struct position *position, struct advice *advice);

// Whether the player to move can win a position of the present game.
bool session_is_winning(const struct position *position);

// Whether the piles and the rules are those of games.def.
bool session_is_stock_game(void);

// For whoever is to move.
bool session_is_first_turn(void);

// Whether the one pile is shown as a total that counts up.
bool session_counts_up(void);

// Who makes, or made, the move of this index.
uint8_t session_actor(uint8_t move_index);

// Who is to move, or the winner once the game is over.
uint8_t session_lead(void);
