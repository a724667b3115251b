// The player's settings. Change them with session_set(), which tells the game.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/compiler.h"
#include "../game/opponent.h"

enum PACKED setting {
    SETTING_LEVEL, // 0 to LEVEL_COUNT - 1, or LEVEL_AUTO
    SETTING_FIRST, // enum first
    SETTING_TWO_PLAYERS,
    SETTING_TUTOR,
    SETTING_SOUND,
    SETTING_LANGUAGE, // its place in LANGUAGES
    SETTING_COUNT
};

enum { LEVEL_AUTO = LEVEL_COUNT };
enum PACKED first {
    FIRST_YOU,
    FIRST_MACHINE,
    FIRST_FAIR,
    FIRST_TOSS,
    FIRST_ASK,
    FIRST_COUNT
};

void settings_migrate(void); // from an older save format

// Gives the default to every setting, or only to those that are out of range.
void settings_load(bool resets_all);
void settings_reset(void);

uint8_t settings_get(enum setting setting);
void settings_store(enum setting setting, uint8_t value);

// Values run from 0 to one below this.
uint8_t settings_value_count(enum setting setting);

// Whether the player has ever opened it.
bool settings_menu_is_known(void);
void settings_note_menu(bool is_known);

// How the player has turned the matrix, from the board's own default: the bits
// of enum matrix_wiring to flip.
uint8_t settings_orientation(void);
void settings_store_orientation(uint8_t orientation);
