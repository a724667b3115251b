// A pin of the chip as one number, for the firmware and the simulator alike.
#pragma once

#define PIN_ID(port_letter, bit) (((port_letter) - 'A') << 3 | (bit))
#define PIN_PORT(id) ((id) >> 3) // 0 for port A
#define PIN_BIT(id) ((id) & 7)

// The data address of a port's PIN register; DDR and PORT follow it.
#define PORT_ADDRESS(port) ((port) < 7 ? 0x20 + 3 * (port) : 0xEB + 3 * (port))
