// What there is to see, as facts. A screen fills them in, and each display
// words and draws them its own way.
#pragma once

#include "../base/beat.h"
#include "../base/compiler.h"
#include "../base/key_report.h"
#include "../base/warning.h"
#include "../game/actor.h"
#include "../game/position.h"
#include "../game/progress.h"
#include "../game/stat.h"
#include "device.h"
#include "key.h"
#include "menu_items.h"

enum PACKED screen {
#define SCREEN(NAME, name, is_there) SCREEN_##NAME,
#include DEF_FILE(screens)
#undef SCREEN
    SCREEN_DARK, // nothing: nobody has been there for a while
};

// Something said over the screen for a while.
enum PACKED message {
    MESSAGE_NONE,
    // Tips, for a player who hesitates, in their order.
    TIP_ENDING,
    TIP_TAKES,
    TIP_MENU,
    TIP_PILE,
    TIP_COUNT,
    TIP_SELECT,
    TIP_TUTOR,
    // The marked move is the hint. It stays until a key comes.
    MESSAGE_HINT,
    // Notices, which even a display without words must show.
    NOTICE_NO_WINNING_MOVE,
    NOTICE_NEVER_AHEAD,
    NOTICE_NOTHING_TO_UNDO,
    NOTICE_GAME_OVER,
    NOTICE_NOT_PLAYABLE,
    NOTICE_NEEDS_LIMIT,
    NOTICE_SCORE_ERASED,
    NOTICE_BATTERY_LOW,
    FIRST_NOTICE = NOTICE_NO_WINNING_MOVE,
};

struct turn_view {
    bool is_first;
    bool machine_is_pausing; // its move is known, but not yet marked
    struct move last_move;   // the one that it answers; count 0 if none
    bool has_tutor;
    bool is_winning;    // with the tutor: the position is V
    bool keeps_winning; // and the marked move leaves P
};

// The next step, which RIGHT takes.
enum PACKED offer {
    OFFER_NONE,
    OFFER_LESSONS,
    OFFER_NEXT_GAME,
    OFFER_NEXT_LESSON
};

struct result_view {
    enum actor winner;
    bool was_helped;
    bool has_review;
    enum offer offer;
    bool menu_is_new; // it has never been opened
};

struct lesson_view {
    uint8_t lesson;
    uint8_t page;
    uint8_t page_count;
    uint8_t pages_in_view;
};

struct review_view {
    uint8_t turn; // the loser's, from 1
};

struct menu_view {
    enum menu_item item;
    // On SCREEN_CHOICE. ITEM_GAME's values are the catalog's games, and then
    // the player's own.
    uint8_t value;
    uint8_t value_count;
    uint8_t present_value;
    uint8_t auto_level;
    struct progress progress;
    bool save_is_newer; // so ITEM_ERASE erases that
};

struct score_view {
    uint16_t stats[STAT_COUNT]; // by enum score_stat
    uint8_t level;
    enum score_stat stat;
};

struct key_setup_view {
    enum key wanted;
    bool saw_key_twice;
};

// It holds no address, so two views can be compared, and one can be copied out
// of the chip. Its words come first, so that the host lays it out as the chip
// does.
struct view {
    uint16_t age; // in beats, since a key or a move changed the picture

    // Only that of `screen` holds.
    union {
        struct turn_view turn;
        struct result_view result;
        struct review_view review; // also on SCREEN_SLIP
        struct lesson_view lesson;
        struct menu_view menu;
        struct score_view score;
        struct key_setup_view key_setup;
        struct key_report keys; // of the self-test
        enum warning warning;
    };

    enum screen screen;
    enum message message;
    uint8_t language;
    bool is_idle; // nobody has been there for a minute

    // The game, on every screen.
    struct rules rules;
    struct position start;
    uint8_t goal; // of a total that counts up; else 0
    bool is_lesson;
    uint8_t lesson_run;  // clean wins in a row
    uint8_t orientation; // of the matrix: the bits of its wiring to flip

    // The piles that are shown, and the matches that are marked on them: the
    // cursor, the machine's move, or the better move of a review. The editor
    // marks a pile and no match.
    struct position piles;
    struct move marked;
    enum actor mover;
    bool mark_was_moved;
};
