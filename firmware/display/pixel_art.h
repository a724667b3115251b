// The pixel display's pictures.
#pragma once

#include "../base/compiler.h"
#include "canvas.h"

enum { PORTRAIT_SIZE = 16, SIGN_SIZE = 8, MATCH_WIDTH = 4 };

enum PACKED portrait {
    PORTRAIT_PLAYER,
    PORTRAIT_MACHINE,
    PORTRAIT_FRIEND,
    PORTRAIT_FLAME,
    PORTRAIT_COUNT
};
enum PACKED sign {
    SIGN_SKULL,
    SIGN_CUP,
    SIGN_POINTER,
    SIGN_TICK,
    SIGN_TURN,
    SIGN_COUNT
};

void art_portrait(uint8_t x, uint8_t y, enum portrait portrait, enum ink ink);
void art_sign(uint8_t x, uint8_t y, enum sign sign);

// Upright, with its head at `y`.
void art_match(uint8_t x, uint8_t y, uint8_t height, enum ink ink);

// From stage 0, the first spark, until it is gone at FLARE_STAGES.
enum { FLARE_STAGES = 5 };
void art_flare(uint8_t x, uint8_t y, uint8_t height, uint8_t stage);

// A large one that burns, 16 wide, down to the bottom of the picture.
void art_torch(uint8_t x, uint8_t y);
