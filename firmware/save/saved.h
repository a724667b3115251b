// All that survives power-off. These bytes are the save format, which
// docs/saves.md describes. A new field goes at the end, with 0 as its default,
// and raises SAVE_FORMAT.
#pragma once

#include <stddef.h>

#include "../game/history.h"
#include "../game/opponent.h"
#include "../game/progress.h"
#include "../game/stat.h"

enum { SAVE_FORMAT = 3, SAVED_SETTINGS = 6, SAVED_LADDER_LEVELS = 5 };

struct saved_score {
    uint16_t stats[LEVEL_COUNT][STAT_COUNT];
    uint8_t auto_level;
    int8_t run; // clean wins in a row; or, below 0, losses
};

struct saved_game {
    uint16_t id;
    struct rules rules;
    uint8_t flags; // enum game_flag
    uint8_t level; // the lowest at which the machine has played
    struct history history;
};

struct saved_course {
    uint8_t page;     // from 1, in the whole course, while one is showing
    uint8_t best_run; // of the exam
    uint8_t lesson;   // from 1, if the game in progress is a lesson's
    uint8_t run;      // of the exam
};

// Beside each part is its owner: the only file that reads or writes it.
struct saved {
    uint8_t format;                      // save/journal.c
    uint8_t settings[SAVED_SETTINGS];    // session/settings.c
    uint8_t ladder[SAVED_LADDER_LEVELS]; // session/ladder_levels.c
    struct saved_score score;            // session/score.c
    uint16_t seed;                       // session/setup.c
    struct saved_game game;              // session/record.c
    // Since format 2.
    struct saved_course course; // session/course.c
    uint8_t orientation;        // session/settings.c
    uint8_t has_opened_menu;    // session/settings.c
    // Since format 3.
    uint16_t language;        // session/settings.c
    struct progress progress; // session/course.c
};

_Static_assert(offsetof(struct saved, game) == 66 &&
                   offsetof(struct saved, course) == 140 &&
                   sizeof(struct saved) == 154,
               "chip and host must agree with docs/saves.md");

// Owners write it only through these, which tell the journal.
extern struct saved saved;

void saved_set_at(uint8_t offset, uint8_t value);

// A constant offset makes a shorter call than an address.
static inline __attribute__((always_inline)) void
saved_set(const uint8_t *field, uint8_t value)
{
    saved_set_at((uint8_t)(field - (const uint8_t *)&saved), value);
}

void saved_set_word(uint16_t *field, uint16_t value);
void saved_copy(void *field, const void *value, uint8_t size);
void saved_zero(void *field, uint8_t size);
void saved_note_change(const uint8_t *field); // after a write by game/

// From now on this game is stored in place of the one in `saved`, until it is
// let go.
void saved_keep_game(const struct saved_game *game);
void saved_let_game_go(void);
bool saved_is_keeping_game(void);

// For the journal.
enum { SAVED_NO_CHANGE = 0xFF };
uint8_t saved_byte_to_store(uint8_t offset);
void saved_clear(void);
void saved_forget_changes(void);
bool saved_may_have_changes(void);
uint8_t saved_take_change(void); // the offset of a changed byte
