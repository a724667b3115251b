// All that survives power-off. These bytes are the save format, which
// docs/saves.md describes: moving a field or a value needs a migration.
#pragma once

#include <stddef.h>

#include "game/history.h"
#include "game/ladder.h"
#include "game/opponent.h"

enum { SAVE_FORMAT = 1 };

enum setting {
    SETTING_LEVEL, // 0 to LEVEL_COUNT - 1, or LEVEL_AUTO
    SETTING_FIRST, // enum first
    SETTING_TWO_PLAYERS,
    SETTING_TUTOR,
    SETTING_SOUND,
    SETTING_LANGUAGE, // enum language
    SETTING_COUNT
};

enum { LEVEL_AUTO = LEVEL_COUNT };
enum first { FIRST_YOU, FIRST_MACHINE, FIRST_FAIR, FIRST_TOSS, FIRST_COUNT };
enum language { LANGUAGE_ENGLISH, LANGUAGE_ITALIAN, LANGUAGE_COUNT };

enum figure {
    FIGURE_WINS,
    FIGURE_HELPED_WINS,
    FIGURE_LOSSES,
    FIGURE_BEST_STREAK,
    FIGURE_STREAK,
    FIGURE_COUNT
};

enum game_flag {
    GAME_OWN_PILES = 0x01,
    GAME_OTHER_SIDE_BEGAN = 0x02, // the machine, or player 2
    GAME_HELPED = 0x04,
    GAME_UNSCORED = 0x08,    // already counted, or played by two
    GAME_TWO_PLAYERS = 0x10, // the setting, as it was while the game lasted
    GAME_STOCK_RULES = 0x20, // those of games.def, as it was at the start
};

struct saved_game {
    uint16_t id;
    struct rules rules;
    uint8_t flags;
    uint8_t level; // the lowest at which the machine has played
    struct history history;
};

// Beside each part is who writes it.
struct saved {
    uint8_t format;                            // journal
    uint8_t settings[SETTING_COUNT];           // settings, session
    uint8_t ladder[LADDER_KEYS];               // ladder
    uint16_t score[LEVEL_COUNT][FIGURE_COUNT]; // score
    uint8_t auto_level;                        // score
    uint8_t spare;                             // 0
    uint16_t seed;                             // session
    struct saved_game game;                    // session
};

_Static_assert(offsetof(struct saved, game) == 66 &&
                   sizeof(struct saved) == 140,
               "chip and host must agree with docs/saves.md");

// Read it directly, but write it only through these, which tell the journal.
extern struct saved saved;

void saved_set(uint8_t *field, uint8_t value);
void saved_set_word(uint16_t *field, uint16_t value);
void saved_copy(void *field, const void *value, uint8_t size);
void saved_note_change(const uint8_t *field); // after a write by game/

// For the journal.
enum { SAVED_NO_CHANGE = 0xFF };
void saved_clear(void);
void saved_note_all_but_zeros(void);
bool saved_may_have_changes(void);
uint8_t saved_take_change(void); // the offset of a changed byte
