// Wires the display and the buzzer to the chip, as the board describes them.
#pragma once

struct rig;

void rig_parts_attach(struct rig *rig);
void rig_parts_power_on(struct rig *rig);
void rig_parts_reset(struct rig *rig);
void rig_parts_follow_pins(struct rig *rig);
