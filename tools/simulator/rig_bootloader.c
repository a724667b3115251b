#include "simulator/rig_bootloader.h"

#include <string.h>

#include "simulator/registers.h"
#include "simulator/rig.h"

// From the ATmega32U4's datasheet.
enum {
    PLL_CONTROL = 0x49,
    USB_CONTROL = 0xD8,
    USB_DEVICE = 0xE0,
    USB_INTERRUPTS = 0xE2
};

// USB runs on, and Cathy3K's menu is still on the OLED, sent row by row.
static void leave_arduboy(struct rig *rig)
{
    uint8_t *data = rig->avr->data;
    data[USB_CONTROL] = 0x90;
    data[PLL_CONTROL] = 0x13;
    data[USB_INTERRUPTS] = 0x18;
    data[USB_DEVICE] = 0;
    data[SPCR] = BIT(SPE) | BIT(MSTR);
    rig->oled.is_on = rig->oled.has_pump_on = true;
    rig->oled.remaps_segments = rig->oled.mirrors_rows = true;
    rig->oled.addressing = 0;
}

// The old Nano's, the Pro Mini's and the Mega's jump with the UART on, at their
// own speed, and the LED's pin an output. optiboot leaves nothing.
static void leave_serial(struct rig *rig)
{
    uint8_t *data = rig->avr->data;
    data[UCSR0A] |= BIT(U2X0);
    data[UBRR0L] = 16;
    data[UCSR0B] = BIT(RXEN0) | BIT(TXEN0);
    data[DDRB] |= strcmp(rig->board->mcu, "atmega2560") == 0 ? BIT(7) : BIT(5);
}

void rig_bootloader_leave(struct rig *rig)
{
    if (strcmp(rig->board->mcu, "atmega32u4") == 0) {
        leave_arduboy(rig);
    } else if (strstr(rig->board->arduino, "Uno") == nullptr) {
        leave_serial(rig);
    }
}
