#include "simulator/rig_keys.h"

#include <math.h>

#include "simulator/chance.h"
#include "simulator/rig.h"

enum {
    NO_KEY = 1023,
    LADDER_SLEW_NS = 30000, // past the levels of the other keys
    PRESS_MS = 40,
    LONG_PRESS_MS = 700,
    PAUSE_MS = 35,
};

// A button pulls its pin low against the strongest pull-up up to this.
#define BUTTON_LOW_OHMS 8500.0
#define SLIDE_OHMS 20000.0

// Where a make's pull-up is not known, it is the lowest that is: the worst.
const struct ladder ladder_types[LADDER_TYPES] = {
    {{144, 329, 505, 0, 741}, 2000}, // the original
    {{99, 256, 409, 0, 640}, 3000},  // the common clone
    {{205, 405, 623, 0, 824}, 2000}, // DFRobot v1.1
    {{512, 683, 768, 0, 819}, 2000}, // Cytron
};

void rig_keys_attach(struct rig *rig)
{
    for (int key = 0; key <= KEY_BACK; key++) {
        rig->keys.ohms[key] = OPEN_OHMS;
    }
    rig->keys.closed_ohms = 5;
    rig->keys.ladder = &ladder_types[0];
    rig->keys.ladder_noise = 3;
    rig->keys.bounce_us = 3000;
    rig->keys.changes[0].from = rig->keys.changes[0].to = NO_KEY;
}

static int voltage_at(const struct rig_keys *keys, uint64_t at)
{
    unsigned index = keys->change_count;
    unsigned oldest =
        index < LADDER_CHANGES_KEPT ? 0 : index - LADDER_CHANGES_KEPT + 1;
    while (index > oldest &&
           keys->changes[index % LADDER_CHANGES_KEPT].at > at) {
        index--;
    }
    index %= LADDER_CHANGES_KEPT;
    int from = keys->changes[index].from;
    int to = keys->changes[index].to;
    uint64_t since = at - keys->changes[index].at;
    return since >= LADDER_SLEW_NS
               ? to
               : from + (to - from) * (int)since / LADDER_SLEW_NS;
}

static int with_noise(struct rig *rig, int reading)
{
    reading += chance_between(&rig->seed, -rig->keys.ladder_noise,
                              rig->keys.ladder_noise);
    return reading < 0 ? 0 : reading > NO_KEY ? NO_KEY : reading;
}

int rig_ladder_reading(struct rig *rig, uint64_t at)
{
    return with_noise(rig, voltage_at(&rig->keys, at));
}

int rig_stick_reading(struct rig *rig, enum axis axis)
{
    return with_noise(
        rig, (int)lround(NO_KEY * joystick_wiper(&rig->keys.stick, axis)));
}

static void work_stick(struct rig *rig, enum key key)
{
    uint8_t closed = rig->keys.closed;
    if (key == KEY_SELECT) {
        rig_pin_hold_low(rig, ROLE_JOYSTICK_SW, closed >> KEY_SELECT & 1);
        return;
    }
    rig->keys.stick.tilts[AXIS_X] =
        (closed >> KEY_RIGHT & 1) - (closed >> KEY_LEFT & 1);
    rig->keys.stick.tilts[AXIS_Y] =
        (closed >> KEY_DOWN & 1) - (closed >> KEY_UP & 1);
}

// With several keys down, the lowest reading wins.
static int ladder_voltage(const struct rig_keys *keys)
{
    double pull_up = keys->ladder->pull_up_ohms, lowest = NO_KEY;
    for (int key = 0; key < KEY_COUNT; key++) {
        int perfect = keys->ladder->readings[key];
        double ohms = pull_up * perfect / (NO_KEY - perfect) + keys->ohms[key];
        lowest = fmin(lowest, NO_KEY * ohms / (ohms + pull_up));
    }
    return (int)lround(lowest);
}

void rig_key_set_ohms(struct rig *rig, enum key key, double ohms)
{
    struct rig_keys *keys = &rig->keys;
    bool is_closed = ohms <= BUTTON_LOW_OHMS;
    keys->ohms[key] = ohms;
    keys->closed = (uint8_t)((keys->closed & ~(1 << key)) | is_closed << key);
    if (board_has(rig->board, ROLE_JOYSTICK_SW)) {
        work_stick(rig, key);
        return;
    }
    if (!board_has(rig->board, ROLE_KEY_LADDER)) {
        rig_pin_hold_low(rig, ROLE_BUTTON_UP + (unsigned)key, is_closed);
        return;
    }
    int from = voltage_at(keys, rig_now(rig));
    unsigned index = ++keys->change_count % LADDER_CHANGES_KEPT;
    keys->changes[index].at = rig_now(rig);
    keys->changes[index].from = from;
    keys->changes[index].to = ladder_voltage(keys);
}

void rig_key_set(struct rig *rig, enum key key, bool is_closed)
{
    rig_key_set_ohms(rig, key, is_closed ? rig->keys.closed_ohms : OPEN_OHMS);
}

// From 0, the closed contact, to 1, which is SLIDE_OHMS.
static double ohms_between(const struct rig_keys *keys, double share)
{
    return keys->closed_ohms * pow(SLIDE_OHMS / keys->closed_ohms, share);
}

static void move_contact(struct rig *rig, enum key key, bool closes)
{
    enum { SLIDE_STEP_US = 100, LONGEST_BOUNCE_US = 1500 };
    const struct rig_keys *keys = &rig->keys;
    for (int us = 0; us < keys->slide_us; us += SLIDE_STEP_US) {
        double share = (double)us / keys->slide_us;
        rig_key_set_ohms(rig, key,
                         ohms_between(keys, closes ? 1 - share : share));
        rig_run(rig, US(SLIDE_STEP_US));
    }
    bool is_closed = closes;
    for (int left = keys->bounce_us; left > 0; is_closed = !is_closed) {
        int lasts = chance_between(
            &rig->seed, 1, left < LONGEST_BOUNCE_US ? left : LONGEST_BOUNCE_US);
        if (keys->bounces_in_ohms) {
            double share = chance_between(&rig->seed, 0, 100) / 100.0;
            rig_key_set_ohms(rig, key, ohms_between(keys, share));
        } else {
            rig_key_set(rig, key, is_closed);
        }
        rig_run(rig, US(lasts));
        left -= lasts;
    }
    rig_key_set(rig, key, closes);
}

void rig_key_down(struct rig *rig, enum key key)
{
    move_contact(rig, key, true);
}

void rig_key_up(struct rig *rig, enum key key)
{
    move_contact(rig, key, false);
}

void rig_key_press(struct rig *rig, enum key key)
{
    bool is_long = key == KEY_MENU;
    rig_key_down(rig, is_long ? KEY_SELECT : key);
    rig_run(rig, MS(is_long ? LONG_PRESS_MS : PRESS_MS));
    rig_key_up(rig, is_long ? KEY_SELECT : key);
    rig_run(rig, MS(PAUSE_MS));
}

void rig_keys_set_up(struct rig *rig)
{
    for (enum key key = KEY_UP; key < KEY_COUNT; key++) {
        rig_key_press(rig, key);
    }
}
