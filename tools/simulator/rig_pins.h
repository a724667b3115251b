// The I/O ports. An input that nothing pulls either way reads as noise.
#pragma once

#include <sim_avr.h>

#include "simulator/description.h"

constexpr int MAX_PORTS = 11;

struct rig;

struct rig_pins {
    uint8_t held_low[MAX_PORTS];    // from outside the chip
    uint8_t pulled_high[MAX_PORTS]; // likewise
};

enum drive { DRIVE_FLOATING, DRIVE_PULL_UP, DRIVE_LOW, DRIVE_HIGH };

void rig_pins_attach(struct rig *rig);

// What the chip itself does to the pin.
enum drive rig_pin_drive(const struct rig *rig, int pin);
enum drive rig_role_drive(const struct rig *rig, enum role role);

void rig_pin_hold_low(struct rig *rig, enum role role, bool is_low);
void rig_pin_pull_high(struct rig *rig, enum role role, bool is_high);
bool rig_pin_is_held_low(const struct rig *rig, int pin);
