// The five keys: buttons to ground, a resistor ladder, or a thumb stick.
#pragma once

#include <stdint.h>

#include "simulator/joystick_model.h"
#include "view/key.h"

enum { LADDER_TYPES = 4, LADDER_CHANGES_KEPT = 32 };

struct ladder {
    int readings[KEY_COUNT]; // of 10 bits, with perfect contacts
    double pull_up_ohms;
};

// As measured on four makes of shield.
extern const struct ladder ladder_types[LADDER_TYPES];

constexpr double OPEN_OHMS = 1e9;

struct rig;

struct rig_keys {
    uint8_t closed; // a bit for each key
    double ohms[KEY_BACK + 1];
    struct joystick stick;
    const struct ladder *ladder;
    int ladder_noise; // up to this many counts either way

    // How rig_key_down() and rig_key_up() behave.
    int bounce_us;
    bool bounces_in_ohms; // to random resistances, and not only open or closed
    int slide_us;         // the resistance slides from or to 20 kilohm
    double closed_ohms;

    // The ADC's result is of a moment that has passed.
    struct {
        uint64_t at;
        int from;
        int to;
    } changes[LADDER_CHANGES_KEPT];
    unsigned change_count;
};

void rig_keys_attach(struct rig *rig);

// A clean edge, which takes no time.
void rig_key_set(struct rig *rig, enum key key, bool is_closed);

// The contact has this resistance from now on.
void rig_key_set_ohms(struct rig *rig, enum key key, double ohms);

// These run the board while the contact bounces.
void rig_key_down(struct rig *rig, enum key key);
void rig_key_up(struct rig *rig, enum key key);

// A whole press, and the pause before a quick finger's next.
// KEY_MENU holds SELECT.
void rig_key_press(struct rig *rig, enum key key);

// Answers the first screen of a keypad shield.
void rig_keys_set_up(struct rig *rig);

int rig_ladder_reading(struct rig *rig, uint64_t at);
int rig_stick_reading(struct rig *rig, enum axis axis);
