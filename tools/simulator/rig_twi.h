// The TWI as a master, with the datasheet's status codes and real
// bus time, and the PCF8574 backpack or the OLED on its bus.
#pragma once

#include <sim_avr.h>

struct rig;

// A second device on the bus.
struct stranger {
    int address;      // 0 if there is none
    bool is_expander; // it reads back what was written, and else `reads_as`
    uint8_t reads_as;
    int bytes_received;
};

struct rig_twi {
    avr_int_vector_t *vector;
    uint8_t status; // of the step in progress, once it is over
    bool owns_bus;
    bool awaits_address;
    uint64_t stop_ends_at; // in cycles

    bool is_reading;
    struct stranger stranger;
    bool stranger_is_addressed;

    int display_address;
    uint8_t backpack_outputs;
    int oled_control; // the transfer's first byte; -1 before it
    bool is_plugged_in;
    bool is_addressed;
    bool is_acknowledging; // it holds SDA low until SCL moves
    bool sda_is_shorted;
    bool scl_is_shorted; // no step ever ends
};

void rig_twi_attach(struct rig *rig);
void rig_twi_reset(struct rig *rig);
void rig_twi_follow_pins(struct rig *rig);

void rig_backpack_plug(struct rig *rig, bool is_plugged_in);
void rig_twi_short(struct rig *rig, bool sda, bool scl);
