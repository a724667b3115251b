#include "pixel_art.h"

#include "bitmap.h"

enum { HEAD_HEIGHT = 5 };

// clang-format off
static const ROM uint8_t portraits[PORTRAIT_COUNT][2][PORTRAIT_SIZE] = {
    [PORTRAIT_PLAYER] = {
        BITMAP_16(0b0000011111100000,
                  0b0001111111111000,
                  0b0011111111111100,
                  0b0111101111101110,
                  0b0110000111000110,
                  0b0100000000000010,
                  0b1100011001100011,
                  0b1000011001100001),
        BITMAP_16(0b1000000000000001,
                  0b1100000000000011,
                  0b0100100000010010,
                  0b0100010000100010,
                  0b0010001111000100,
                  0b0001000000001000,
                  0b0000110000110000,
                  0b0000001111000000)},
    [PORTRAIT_MACHINE] = {
        BITMAP_16(0b0000000110000000,
                  0b0000000110000000,
                  0b0011111111111100,
                  0b0100000000000010,
                  0b0101111111111010,
                  0b1101001111001011,
                  0b1101001111001011,
                  0b1101111111111011),
        BITMAP_16(0b1100000000000011,
                  0b0100000000000010,
                  0b0100101001010010,
                  0b0100111111110010,
                  0b0100000000000010,
                  0b0011111111111100,
                  0b0000010000100000,
                  0b0001111111111000)},
    [PORTRAIT_FRIEND] = {
        BITMAP_16(0b0000011111100000,
                  0b0001111111111000,
                  0b0011111111111100,
                  0b0111111001111110,
                  0b0111100000011110,
                  0b1110000000000111,
                  0b1110011001100111,
                  0b1100011001100011),
        BITMAP_16(0b1100000000000011,
                  0b1100000000000011,
                  0b1100100000010011,
                  0b1110010000100111,
                  0b1110001111000111,
                  0b1111000000001111,
                  0b0110110000110110,
                  0b0000001111000000)},
    [PORTRAIT_FLAME] = {
        BITMAP_16(0b0000000010000000,
                  0b0000000011000000,
                  0b0000000111000000,
                  0b0000000111100000,
                  0b0000001111100000,
                  0b0001001111110000,
                  0b0001011110110000,
                  0b0001111100111000),
        BITMAP_16(0b0011111100111100,
                  0b0011111000011100,
                  0b0011110000011100,
                  0b0011110010011100,
                  0b0011100111001100,
                  0b0001100111001000,
                  0b0000100111010000,
                  0b0000001111000000)},
};

static const ROM uint8_t signs[SIGN_COUNT][SIGN_SIZE] = {
    [SIGN_SKULL] =
        BITMAP_8(0b01111100,
                 0b11111110,
                 0b10010010,
                 0b10010010,
                 0b11101110,
                 0b01111100,
                 0b01010100,
                 0b00000000),
    [SIGN_CUP] =
        BITMAP_8(0b11111110,
                 0b10111010,
                 0b10111010,
                 0b01111100,
                 0b00111000,
                 0b00010000,
                 0b01111100,
                 0b00000000),
    [SIGN_POINTER] =
        BITMAP_8(0b00000000,
                 0b00000110,
                 0b00001111,
                 0b11111111,
                 0b00001111,
                 0b00000110,
                 0b00000000,
                 0b00000000),
    [SIGN_TICK] =
        BITMAP_8(0b00000000,
                 0b00000010,
                 0b00000110,
                 0b10001100,
                 0b11011000,
                 0b01110000,
                 0b00100000,
                 0b00000000),
    [SIGN_TURN] =
        BITMAP_8(0b00000000,
                 0b00000000,
                 0b11111111,
                 0b01111110,
                 0b00111100,
                 0b00011000,
                 0b00000000,
                 0b00000000),
};

// A spark, a flame that leans each way, an ember, and smoke.
static const ROM uint8_t flares[FLARE_STAGES][SIGN_SIZE] = {
    BITMAP_8(0b00010000,
             0b01000010,
             0b00011000,
             0b10111101,
             0b00111100,
             0b00011000,
             0b01000010,
             0b00000000),
    BITMAP_8(0b00010000,
             0b00011000,
             0b00111000,
             0b00111100,
             0b01101110,
             0b01100110,
             0b01100110,
             0b00111100),
    BITMAP_8(0b00001000,
             0b00011000,
             0b00011100,
             0b00111100,
             0b01110110,
             0b01100110,
             0b01100110,
             0b00111100),
    BITMAP_8(0b00000000,
             0b00000000,
             0b00001000,
             0b00011000,
             0b00011100,
             0b00110100,
             0b00100100,
             0b00011000),
    BITMAP_8(0b00001000,
             0b00010000,
             0b00010000,
             0b00001000,
             0b00000000,
             0b00010000,
             0b00000000,
             0b00000000),
};

static const ROM uint8_t head[MATCH_WIDTH] =
    BITMAP_4(0b0110,
             0b1011,
             0b1111,
             0b1111,
             0b0110,
             0b0000,
             0b0000,
             0b0000);
// clang-format on

void art_portrait(uint8_t x, uint8_t y, enum portrait portrait, enum ink ink)
{
    canvas_strip(x, y, portraits[portrait][0], PORTRAIT_SIZE, ink);
    canvas_strip(x, y + PAGE_HEIGHT, portraits[portrait][1], PORTRAIT_SIZE,
                 ink);
}

void art_sign(uint8_t x, uint8_t y, enum sign sign)
{
    canvas_strip(x, y, signs[sign], SIGN_SIZE, INK_SOLID);
}

static void draw_stick(uint8_t x, uint8_t y, uint8_t height, enum ink ink)
{
    canvas_fill(x + 1, y, MATCH_WIDTH - 2, height, ink);
}

void art_match(uint8_t x, uint8_t y, uint8_t height, enum ink ink)
{
    if (canvas_meets(y, HEAD_HEIGHT)) {
        canvas_strip(x, y, head, MATCH_WIDTH, ink);
    }
    draw_stick(x, y + HEAD_HEIGHT, height - HEAD_HEIGHT, ink);
}

// The flame sinks as the stick chars.
void art_flare(uint8_t x, uint8_t y, uint8_t height, uint8_t stage)
{
    if (stage >= FLARE_STAGES) {
        return;
    }
    uint8_t burnt =
        (uint8_t)((height - PAGE_HEIGHT + 2) * stage) / (FLARE_STAGES - 1);
    canvas_strip(x - 2, y - 2 + burnt, flares[stage], SIGN_SIZE, INK_SOLID);
    draw_stick(x, y + PAGE_HEIGHT - 2 + burnt, height - PAGE_HEIGHT + 2 - burnt,
               stage < 2 ? INK_SOLID : INK_DITHERED);
}

void art_torch(uint8_t x, uint8_t y)
{
    uint8_t top = y + PORTRAIT_SIZE + 1;
    art_portrait(x, y, PORTRAIT_FLAME, INK_SOLID);
    canvas_fill(x + 6, top, 2, CANVAS_HEIGHT - top, INK_SOLID);
    canvas_fill(x + 8, top, 2, CANVAS_HEIGHT - top, INK_DITHERED);
}
