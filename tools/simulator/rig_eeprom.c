#include "simulator/rig_eeprom.h"

#include <string.h>

#include "simulator/chance.h"
#include "simulator/registers.h"
#include "simulator/rig.h"

enum { WRITE_US = 3400, UNLOCK_CYCLES = 4, LONGEST_LULL_IN_A_SAVE_MS = 200 };

bool rig_eeprom_is_busy(const struct rig *rig)
{
    return rig->avr->cycle < rig->eeprom.busy_until;
}

static uint8_t on_control_read(avr_t *avr, avr_io_addr_t address, void *param)
{
    return (avr->data[address] & EEPM) |
           (rig_eeprom_is_busy(param) ? BIT(EEPE) : 0);
}

static void on_control_write(avr_t *avr, avr_io_addr_t address, uint8_t value,
                             void *param)
{
    struct rig *rig = param;
    struct rig_eeprom *eeprom = &rig->eeprom;
    int cell = avr->data[EEARH] << 8 | avr->data[EEARL];
    avr->data[address] = value & EEPM;
    if (rig_eeprom_is_busy(rig) || cell >= EEPROM_BYTES || value & EEPM) {
        rig_fail(rig,
                 "EEPROM used while busy, out of range or in a split mode");
    } else if (value & BIT(EERE)) {
        avr->data[EEDR] = eeprom->bytes[cell];
        avr->cycle += 4; // the CPU halts
    } else if (value & BIT(EEPE)) {
        if (avr->cycle - eeprom->unlocked_at > UNLOCK_CYCLES) {
            rig_fail(rig, "EEPROM write too long after EEMPE");
        }
        eeprom->bytes[cell] = avr->data[EEDR];
        eeprom->last_address = cell;
        eeprom->busy_until = avr->cycle + rig_cycles(rig, US(WRITE_US));
        eeprom->writes++;
        avr->cycle += 2;
    } else if (value & BIT(EEMPE)) {
        eeprom->unlocked_at = avr->cycle;
    }
}

void rig_eeprom_attach(struct rig *rig)
{
    memset(rig->eeprom.bytes, 0xFF, EEPROM_BYTES);
    rig_take_over(rig, EECR, on_control_read, on_control_write);
}

void rig_eeprom_cut_power(struct rig *rig)
{
    if (rig_eeprom_is_busy(rig)) {
        rig->eeprom.bytes[rig->eeprom.last_address] =
            (uint8_t)chance_next(&rig->seed);
    }
    rig->eeprom.busy_until = 0;
}

void rig_eeprom_await_save(struct rig *rig)
{
    int writes;
    do {
        writes = rig->eeprom.writes;
        rig_run(rig, MS(LONGEST_LULL_IN_A_SAVE_MS));
    } while (rig->eeprom.writes != writes);
}
