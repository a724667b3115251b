#include "dice.h"

#include "rom.h"

// Not rand(): its division takes 1,500 cycles, and the host's differs.
static uint32_t state;

void dice_reset(void)
{
    state = 0;
}

void dice_stir(uint16_t noise)
{
    state ^= noise;
    dice_roll();
}

uint16_t dice_roll(void)
{
    state = state * 1664525UL + 1013904223UL;
    return (uint16_t)(state >> 16);
}

uint8_t dice_below(uint8_t sides)
{
    return (uint8_t)((uint32_t)dice_roll() * sides >> 16);
}
