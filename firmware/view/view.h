// What there is to see, as facts. A screen fills them in, and each display
// words and draws them its own way.
#pragma once

#include "../base/beat.h"
#include "../base/compiler.h"
#include "../base/key_report.h"
#include "../game/actor.h"
#include "../game/position.h"
#include "../game/progress.h"
#include "../game/stat.h"
#include "device.h"
#include "drawing.h"
#include "key.h"
#include "menu_items.h"
#include "text.h"

enum PACKED screen {
#define SCREEN(NAME, ...) SCREEN_##NAME,
#include DEF_FILE(screens)
#undef SCREEN
    SCREEN_DARK, // nothing: nobody has been there for a while
};

// What the displays can draw. The compiler names each that lacks a new one.
enum PACKED layout {
    LAYOUT_DARK,
    LAYOUT_TURN,
    LAYOUT_RESULT,
    LAYOUT_FIGURE,
    LAYOUT_MENU,
    LAYOUT_CHOICE,
    LAYOUT_EDITOR,
    LAYOUT_SCORE,
    LAYOUT_TITLE,
    LAYOUT_TEXT,
    LAYOUT_KEY_SETUP,
    LAYOUT_SELF_TEST,
};

// Something said over the screen for a while.
enum PACKED message {
    MESSAGE_NONE,
    // Tips, for a player who hesitates, in their order.
    TIP_LESSON,
    TIP_ENDING,
    TIP_TAKES,
    TIP_ANY_TAKE,
    TIP_ONE_PILE,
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
    NOTICE_NO_MOVE,
    NOTICE_NEEDS_LIMIT,
    NOTICE_ERASED,
    NOTICE_BATTERY_LOW,
    NOTICE_NO_HELP,
    FIRST_NOTICE = NOTICE_NO_WINNING_MOVE,
};

// A game or a figure.
struct turn_view {
    bool is_first;
    bool machine_is_pausing; // its move is known, but not yet marked
    struct move last_move; // the one that it answers, or that a review betters;
                           // count 0 if none
    bool has_tutor;
    bool is_winning;    // with the tutor: the position is V
    bool keeps_winning; // and the marked move leaves P
    enum drawing drawing;

    // A figure's words. With CAPTION_REASON they are the reason for its piles.
    enum text caption;
    uint8_t number;
    bool hides_piles; // on a display that has no room for both
};

#define CAPTION_REASON ((enum text)UINT8_MAX)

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
    uint8_t best_run; // of the exam, once it is passed
    bool menu_is_new; // it has never been opened
};

struct menu_view {
    uint16_t takes; // those that are ticked under ITEM_OWN_TAKES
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

// Two lines, in which # stands for the value. Plain LEDs show the value, or a
// padlock if it is 0.
struct text_view {
    uint16_t value;
    enum text lines[2];
};

struct key_setup_view {
    enum key wanted;
    bool saw_key_twice;
};

// The game, on every screen; a figure puts its own in its place. The marked
// matches are the cursor, or a move that is shown. The editor marks a pile and
// no match.
#define SCENE_FIELDS                                                           \
    struct rules rules;                                                        \
    struct position start;                                                     \
    uint8_t goal; /* of a total that counts up; else 0 */                      \
    struct position piles;                                                     \
    struct move marked;                                                        \
    enum actor mover;

struct scene {
    SCENE_FIELDS
};

// It holds no address, so two views can be compared, and one can be copied out
// of the chip. Its words come first, so that the host lays it out as the chip
// does.
struct view {
    uint16_t age; // in beats, since a key or a move changed the picture

    // Only that of `layout` holds.
    union {
        struct turn_view turn;
        struct result_view result;
        struct menu_view menu;
        struct score_view score;
        struct key_setup_view key_setup;
        struct key_report keys; // of the self-test
        struct text_view text;
    };

    enum screen screen;
    enum layout layout;
    enum message message;
    uint8_t language;
    bool is_idle; // nobody has been there for a minute

    bool is_lesson;
    uint8_t lesson;
    uint8_t lesson_run;  // clean wins in a row
    uint8_t orientation; // of the matrix: the bits of its wiring to flip
    bool mark_was_moved;

    union {
        struct scene scene;
        struct {
            SCENE_FIELDS
        };
    };
};

// The exam has just been passed.
static inline bool view_is_finale(const struct view *view)
{
    return view->lesson_run == EXAM_WINS_TO_PASS;
}
