#include "self_test.h"

#include "../base/beat.h"

enum { STUCK_BEATS = BEATS(4000) };

static struct key_report report;
static uint8_t named; // the keys of this press
static uint8_t beats_down;
static bool is_running;

void self_test_start(void)
{
    is_running = true;
    report.serial = 0;
}

void self_test_stop(void)
{
    is_running = false;
}

bool self_test_is_running(void)
{
    return is_running;
}

static void name_key(uint8_t keys, bool is_stuck)
{
    for (report.key = 0; !(keys & 1); keys >>= 1) {
        report.key++;
    }
    report.is_stuck = is_stuck;
    report.serial = report.serial % 2 + 1;
}

void self_test_note_keys(uint8_t down, uint8_t level, bool were_quiet)
{
    if (were_quiet) {
        named &= report.down;
    }
    uint8_t pressed = down & (uint8_t)~named;
    named |= down;
    report.down = down;
    if (pressed) {
        name_key(pressed, false);
        report.level = level;
        beats_down = 0;
    }
}

void self_test_beat(void)
{
    if (report.down && beats_down < STUCK_BEATS &&
        ++beats_down == STUCK_BEATS) {
        name_key(report.down, true);
    }
}

const struct key_report *self_test_report(void)
{
    return &report;
}
