#include "hd44780_script.h"

#include "../base/rom.h"
#include "lcd_bus.h"
#include "stopwatch.h"

enum PACKED instruction {
    CLEAR = 0x01,
    HOME = 0x02,
    ENTRY_LEFT_TO_RIGHT = 0x06,
    DISPLAY_OFF = 0x08,
    DISPLAY_ON = 0x0C,
    FOUR_BITS = 0x20,
    TWO_LINES = 0x08,
    EIGHT_BITS = 0x30,
    HARMLESS = 0x80, // sets an address, or is half of something that is quick
};

enum PACKED step_kind {
    PAUSE,
    NIBBLE,
    BYTE,
    // The picture may be drawn after any of these.
    LOW_NIBBLE,
    LAST_BYTE,
};

struct step {
    enum step_kind kind;
    uint8_t value;
    uint8_t wait_100_us; // beyond the time of a short instruction
};

enum { SCRIPT_START = 0, SCRIPT_REPAIR = 10, SCRIPT_END = 21 };

static const ROM struct step script[SCRIPT_END] = {
    // The datasheet's start by instruction, with times for the slowest chip,
    // and 1% more for a ceramic resonator.
    [SCRIPT_START] = {PAUSE, 0, 202},
    {PAUSE, 0, 202},
    {NIBBLE, EIGHT_BITS, 42},
    {NIBBLE, EIGHT_BITS, 2},
    {NIBBLE, EIGHT_BITS, 0},
    {NIBBLE, FOUR_BITS, 0},
    {BYTE, FOUR_BITS | TWO_LINES, 0},
    {BYTE, DISPLAY_OFF, 0},
    {BYTE, CLEAR, 22},
    {BYTE, ENTRY_LEFT_TO_RIGHT, 0},

    // However these nibbles pair up, they end in 8-bit mode. Unlike 3 3 3 they
    // never make a slow instruction or a one-line display on the way.
    [SCRIPT_REPAIR] = {NIBBLE, HARMLESS, 0},
    {LOW_NIBBLE, EIGHT_BITS, 0},
    {NIBBLE, HARMLESS, 0},
    {LOW_NIBBLE, HARMLESS, 0},
    {NIBBLE, EIGHT_BITS, 0},
    {NIBBLE, HARMLESS, 0},
    {NIBBLE, FOUR_BITS, 0},
    {LAST_BYTE, FOUR_BITS | TWO_LINES, 0},
    {LAST_BYTE, DISPLAY_ON, 0},
    {LAST_BYTE, ENTRY_LEFT_TO_RIGHT, 0},
    // Nothing else undoes a shifted display.
    {LAST_BYTE, HOME, 22},
};

static uint8_t next_step;
static bool must_go_on;

static struct {
    uint16_t length; // 0 when it is over
    uint16_t began_at;
} wait;

bool script_has_steps(void)
{
    return next_step != SCRIPT_END;
}

bool script_must_go_on(void)
{
    return must_go_on;
}

bool script_is_waiting(void)
{
    if (stopwatch_since(wait.began_at) > wait.length) {
        wait.length = 0;
    }
    return wait.length > 0;
}

void script_step(void)
{
    const ROM struct step *step = &script[next_step++];
    enum step_kind kind = step->kind;
    must_go_on = kind < LOW_NIBBLE;
    if (kind == NIBBLE || kind == LOW_NIBBLE) {
        lcd_bus_nibble(step->value);
    } else if (kind != PAUSE) {
        lcd_bus_byte(false, step->value);
    }
    if (step->wait_100_us > 0) {
        wait.length = step->wait_100_us * STOPWATCH_US(100);
        wait.began_at = stopwatch_now();
    }
}

void script_begin_start(void)
{
    stopwatch_start();
    next_step = SCRIPT_START;
    script_step();
}

void script_begin_repair(void)
{
    if (!must_go_on) {
        next_step = SCRIPT_REPAIR;
    }
}
