// The games and tables of one build. The solver writes the definitions, from
// games.def and the size of the board's display.
#pragma once

#include "../base/compiler.h"
#include "table.h"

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
extern const ROM struct table catalog_tables[];
extern const uint8_t catalog_game_count;
extern const uint8_t catalog_table_count;

// What the display can show.
extern const uint8_t catalog_piles;
extern const uint8_t catalog_matches;

// The table with the largest piles for these rules and this many piles, or
// ROM_NULL.
const ROM struct table *catalog_find_table(const struct rules *rules,
                                           uint8_t piles);

// There must be a table for these rules and piles.
struct advice catalog_advice(const struct rules *rules,
                             const struct position *position);
