#include "haste.h"

// Longer than a double tap, and shorter than a look at the display.
enum { HASTE_BEATS = BEATS(320) };

static uint8_t beats_left;

void haste_begin(void)
{
    beats_left = HASTE_BEATS;
}

void haste_end(void)
{
    beats_left = 0;
}

void haste_beat(void)
{
    if (beats_left > 0) {
        beats_left--;
    }
}

bool haste_explains(enum key key, enum screen showing)
{
    bool is_costly =
        showing == SCREEN_SLIP ? key <= KEY_SELECT
        : showing == SCREEN_RESULT
            ? key == KEY_SELECT || key == KEY_RIGHT
            : (showing == SCREEN_PLAY || showing == SCREEN_BEGIN) &&
                  key == KEY_SELECT;
    return is_costly && beats_left > 0;
}
