// The games of one build. The solver writes the definitions, from
// games.def and the size of the board's display.
#pragma once

#include "../base/compiler.h"
#include "../base/rom.h"
#include "position.h"

enum { GAME_NAME_MAX = 14 };

enum PACKED game_kind { GAME_PILES, GAME_RANDOM, GAME_TOTAL };

struct game {
    const ROM char *name;
    enum game_kind kind;
    uint8_t line; // in games.def, among its games
    uint16_t id;  // from the name alone, so that it holds in every build
    struct rules rules;
    struct position start;
};

extern const ROM struct game catalog_games[];
extern const uint8_t catalog_game_count;

// What the display can show.
extern const uint8_t catalog_piles;
extern const uint8_t catalog_matches;

// A lone pile under no limit: as long as any other, unless games.def has a
// longer.
extern const uint8_t catalog_longest_with_any_take;
