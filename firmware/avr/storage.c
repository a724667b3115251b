#include "../save/storage.h"

#include <avr/eeprom.h>

#include "../drivers/wiring.h"

_Static_assert(BOARD_EEPROM_BYTES >= STORAGE_LEAST_BYTES &&
                   BOARD_EEPROM_START + BOARD_EEPROM_BYTES <= E2END + 1,
               "the board's window of EEPROM is too small, or not on the chip");

uint16_t storage_size(void)
{
    return BOARD_EEPROM_BYTES;
}

bool storage_is_ready(void)
{
    return eeprom_is_ready();
}

uint8_t storage_read(uint16_t address)
{
    return eeprom_read_byte((const uint8_t *)(BOARD_EEPROM_START + address));
}

void storage_write(uint16_t address, uint8_t value)
{
    eeprom_update_byte((uint8_t *)(BOARD_EEPROM_START + address), value);
}
