// The screen that learns a key ladder's levels from the player.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Begins the set-up if none is stored, or if this level is that of a held key.
void key_setup_begin(uint8_t level);

// The stored levels; NULL during the set-up.
const uint8_t *key_setup_levels(void);

// Call with every reading, and with the press that is in progress, if any.
void key_setup_note_level(uint8_t level, bool is_pressed);
