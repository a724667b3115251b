// Reads a line of games.def, and checks that the chip can play it.
#pragma once

#include "game/catalog.h"
#include "game/table.h"

// game/bounds.h as the chip sees it; the catalog asserts that they agree.
enum { CHIP_PILES = 5, CHIP_MATCHES = 9, CHIP_TAKE = ENTRY_COUNT_MASK };

struct definition {
    const char *name;
    const char *start;
    const char *ending;
    const char *takes;
};

// Returns nullptr, or why no board can play the game.
[[nodiscard]] const char *definition_read(const struct definition *line,
                                          struct game *game);
