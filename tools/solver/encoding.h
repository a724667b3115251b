// The solution of the main game, in the form that game/table.h describes.
#pragma once

#include "game/table.h"

// Prints, as C, the table for so many piles of so many matches.
void encoding_print_table(uint8_t piles, uint8_t matches);
