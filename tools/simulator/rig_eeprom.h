// The EEPROM: busy for 3.4 ms a byte, and torn by a power cut in that time.
#pragma once

#include <stdint.h>

constexpr int EEPROM_BYTES = 1024; // all that the firmware may use, on any chip

struct rig;

struct rig_eeprom {
    uint8_t bytes[EEPROM_BYTES];
    int writes;
    int last_address;
    uint64_t unlocked_at; // in cycles, as below
    uint64_t busy_until;
};

void rig_eeprom_attach(struct rig *rig);
bool rig_eeprom_is_busy(const struct rig *rig);
void rig_eeprom_cut_power(struct rig *rig);

// Runs until the firmware has stopped writing.
void rig_eeprom_await_save(struct rig *rig);
