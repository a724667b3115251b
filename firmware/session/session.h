// The game in progress, and its referee. Keys and console both act through
// these calls. The machine replies within them, so between calls it is always a
// person's turn, or the game is over. A call that refuses changes nothing.
#pragma once

#include "../base/compiler.h"
#include "../game/advice.h"
#include "../game/catalog.h"
#include "record.h"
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
    REFUSED_NO_LIMIT,
    REFUSED_NOTHING_TO_UNDO,
    REFUSED_WHO_BEGINS,
    REFUSED_HAS_BEGUN,
    REFUSED_HELP,
};

struct session {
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

// For setup.h. The saved game may come from another board, and so be refused.
enum refusal session_resume(void);
void session_begin(uint8_t game, const struct rules *rules,
                   const struct position *start, uint8_t flags);

uint8_t session_longest_pile(const struct rules *rules, uint8_t piles);

// Whether this build can play these piles under these rules.
enum refusal session_check(const struct rules *rules,
                           const struct position *position);

// Until the question is answered, nobody can move.
bool session_asks_who_begins(void);
enum refusal session_answer(bool machine_begins);

enum refusal session_take(struct move move);

// Back to the last turn of a person, or to a lesson's question.
enum refusal session_undo(void);

// Only the page turns help off, for a class: then there is no hint, undo or
// tutor.
void session_forbid_help(bool is_forbidden);
enum refusal session_check_help(void);

// For anything that could tell the player a winning move.
void session_note_help(void);

// Counts as help. The hint itself is session_advice() on the present position.
enum refusal session_ask_hint(void);

// Keeps the game in progress; the machine moves if the turn becomes its own.
void session_set(enum setting setting, uint8_t value);

// The table's, on a position of the present game.
struct advice session_advice(const struct position *position);
bool session_is_winning(const struct position *position);

// Whether the rules are those that games.def gives this game.
bool session_has_stock_rules(void);

// For whoever is to move.
bool session_is_first_turn(void);

// If the one pile is shown as a total that counts up, its goal; else 0.
uint8_t session_goal(void);

// By the setting; or, in a lesson, by the lesson.
bool session_has_tutor(void);
