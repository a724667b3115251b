// Compiled once for each board, with its board.h on the include path.
#include "display/matrix_picture.h"
#include "drivers/wiring.h"
#include "simulator/description.h"

static struct board board = {
    .name = BOARD_NAME,
    .arduino = BOARD_ARDUINO,
    .mcu = BOARD_MCU,
    .hz = BOARD_HZ,
    .free_flash = BOARD_FLASH,
    .parts = BOARD_PARTS,
    .tone_timer = CHIP_TONE_TIMER,
    .spi_select_pin = CHIP_SS,
    .pin_change_ports = CHIP_PIN_CHANGE_PORTS,
    .eeprom_start = BOARD_EEPROM_START,
    .eeprom_bytes = BOARD_EEPROM_BYTES,
    .piles = BOARD_PILES,
    .matches = BOARD_MATCHES,
#ifdef BOARD_BATTERY_MV
    .battery_mv = BOARD_BATTERY_MV,
#endif
#ifdef BOARD_LED_OHMS
    .led_ohms = BOARD_LED_OHMS,
#endif
#ifdef BOARD_MATRIX_WIRING
    .matrix_wiring = BOARD_MATRIX_WIRING,
#endif
};

[[gnu::constructor]] static void describe(void)
{
#define ADD_WIRE(role, name)                                                   \
    board_add_wire(&board, (struct wire){#role, #name, PIN_##role});
    WIRED_PINS(ADD_WIRE)
    board_register(&board);
}
