// The SPI as a master, in real time, and an SSD1306 on it.
#pragma once

#include <stdint.h>

struct rig;

struct rig_spi {
    uint64_t busy_until; // in cycles
    bool has_sent;
    uint64_t reset_changed_at;
    bool is_in_reset;
    bool was_reset; // since power-on, as the datasheet asks
    bool is_selected;
    bool is_data;
};

void rig_spi_attach(struct rig *rig);
void rig_spi_follow_pins(struct rig *rig);
