#include "simulator/rig_pins.h"

#include "simulator/chance.h"
#include "simulator/registers.h"
#include "simulator/rig.h"
#include "simulator/rig_parts.h"

enum { PIN, DDR, PORT, REGISTERS_A_PORT, FIRST_FAR_PORT = 7 };

constexpr int FIRST_PIN_CHANGE_PORT = 1;

static int port_at(avr_io_addr_t address)
{
    int first = address >= PORT_ADDRESS(FIRST_FAR_PORT) ? FIRST_FAR_PORT : 0;
    return first + (address - PORT_ADDRESS(first)) / REGISTERS_A_PORT;
}

static uint8_t on_pin_read(avr_t *avr, avr_io_addr_t address, void *param)
{
    struct rig *rig = param;
    int port = port_at(address);
    uint8_t outputs = avr->data[address + DDR];
    uint8_t inputs = avr->data[address + PORT] | rig->pins.pulled_high[port] |
                     (uint8_t)chance_next(&rig->seed);
    inputs &= (uint8_t)~rig->pins.held_low[port];
    return (uint8_t)((avr->data[address + PORT] & outputs) |
                     (inputs & ~outputs));
}

static void on_write(avr_t *avr, avr_io_addr_t address, uint8_t value,
                     void *param)
{
    struct rig *rig = param;
    if (avr->data[address] == value) {
        return;
    }
    avr->data[address] = value;
    int port = port_at(address);
    const uint8_t *registers = &avr->data[PORT_ADDRESS(port)];
    if (registers[DDR] & registers[PORT] & rig->pins.held_low[port]) {
        rig_fail(rig, "port %c drives high into a short", 'A' + port);
    }
    rig_parts_follow_pins(rig);
}

static void on_pin_write(avr_t *avr, avr_io_addr_t address, uint8_t toggles,
                         void *param)
{
    on_write(avr, address + PORT, avr->data[address + PORT] ^ toggles, param);
}

void rig_pins_attach(struct rig *rig)
{
    for (int port = 0; port < MAX_PORTS; port++) {
        avr_io_addr_t address = (avr_io_addr_t)PORT_ADDRESS(port);
        if (address <= rig->avr->ioend) {
            rig_take_over(rig, address + PIN, on_pin_read, on_pin_write);
            rig_take_over(rig, address + DDR, nullptr, on_write);
            rig_take_over(rig, address + PORT, nullptr, on_write);
        }
    }
}

enum drive rig_pin_drive(const struct rig *rig, int pin)
{
    const uint8_t *registers = &rig->avr->data[PORT_ADDRESS(PIN_PORT(pin))];
    return (enum drive)((registers[DDR] >> PIN_BIT(pin) & 1) << 1 |
                        (registers[PORT] >> PIN_BIT(pin) & 1));
}

enum drive rig_role_drive(const struct rig *rig, enum role role)
{
    return rig_pin_drive(rig, rig->board->wires[role].pin);
}

static bool set_bit(uint8_t *ports, int pin, bool is_set)
{
    uint8_t *port = &ports[PIN_PORT(pin)];
    uint8_t before = *port;
    *port = (uint8_t)((before & ~(1 << PIN_BIT(pin))) | is_set << PIN_BIT(pin));
    return *port != before;
}

void rig_pin_hold_low(struct rig *rig, enum role role, bool is_low)
{
    int pin = rig->board->wires[role].pin;
    int group = PIN_PORT(pin) - FIRST_PIN_CHANGE_PORT;
    if (set_bit(rig->pins.held_low, pin, is_low) && group >= 0 &&
        group < rig->board->pin_change_ports &&
        rig_pin_drive(rig, pin) == DRIVE_PULL_UP &&
        (rig->avr->data[PCMSK0 + group] >> PIN_BIT(pin) & 1)) {
        avr_raise_interrupt(rig->avr, rig_vector(rig, PCICR, group));
    }
}

void rig_pin_pull_high(struct rig *rig, enum role role, bool is_high)
{
    set_bit(rig->pins.pulled_high, rig->board->wires[role].pin, is_high);
}

bool rig_pin_is_held_low(const struct rig *rig, int pin)
{
    return rig->pins.held_low[PIN_PORT(pin)] >> PIN_BIT(pin) & 1;
}
