// Chance, for random piles, the toss and the lower levels' slips.
#pragma once

#include <stdint.h>

void dice_reset(void);

// Mixes in something that is hard to repeat.
void dice_stir(uint16_t noise);

uint16_t dice_roll(void);

// 0 to `sides` - 1.
uint8_t dice_below(uint8_t sides);
