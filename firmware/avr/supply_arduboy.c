// What an Arduboy expects of a guest: a way to its bootloader, USB switched
// off, its other chips left alone, and its owner's sound switch obeyed. It has
// a power switch, and sleeps as supply_idle.c does.
#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/power.h>
#include <avr/wdt.h>
#include <util/delay.h>

#include "../app/app.h"
#include "../drivers/frame.h"
#include "../drivers/gpio.h"
#include "../drivers/keypad_buttons.h"
#include "supply.h"

#define BOOT_KEY_ADDRESS ((volatile uint16_t *)0x0800)
#define SOUND_SWITCH ((uint8_t *)2) // in EEPROM; 0 is mute

enum {
    BOOT_KEY = 0x7777,
    PULL_UP_RISE_US = 50,
    LEAVE_FRAMES = 1500 / FRAME_MS
};

_Static_assert(BOARD_EEPROM_START >= 16, "the first 16 bytes are the system's");

static uint8_t frames_held;
static bool knows_sound_switch;

static inline __attribute__((always_inline, noreturn)) void
enter_bootloader(void)
{
    cli();
    *BOOT_KEY_ADDRESS = BOOT_KEY;
    wdt_enable(WDTO_15MS);
    for (;;) {
    }
}

// Before even the variables are set up, so that no fault can lock the owner
// out.
__attribute__((naked, used, section(".init3"))) static void obey_down_key(void)
{
    gpio_make_input(PIN_BUTTON_DOWN, true);
    _delay_us(PULL_UP_RISE_US);
    if (!gpio_read(PIN_BUTTON_DOWN)) {
        enter_bootloader();
    }
}

// The bootloader leaves USB running, interrupts and all.
static void switch_usb_off(void)
{
    UDIEN = 0;
    UDCON = _BV(DETACH);
    USBCON = _BV(FRZCLK);
    UHWCON = 0;
    PLLCSR = 0;
    power_usb_disable();
}

void supply_start(void)
{
    switch_usb_off();
    ACSR = _BV(ACD);
    power_adc_disable();
    // The extra flash chip's select, on the FX, the Mini and the FX's devkit.
    gpio_make_output(PIN_ID('D', 1), true);
    gpio_make_output(PIN_ID('E', 2), true);
    gpio_make_output(PIN_ID('D', 2), true);
    gpio_make_output(PIN_ID('D', 5), true);  // the TX LED off
    gpio_make_output(PIN_ID('C', 7), false); // the piezo's other side
}

// The switch rules at the start, and follows the menu from then on.
static void share_sound_switch(void)
{
    if (!eeprom_is_ready()) {
        return;
    }
    bool is_on = eeprom_read_byte(SOUND_SWITCH) != 0;
    if (!knows_sound_switch) {
        knows_sound_switch = true;
        app_set_sound(is_on);
    } else if (is_on != app_sound_is_on()) {
        eeprom_write_byte(SOUND_SWITCH, !is_on);
    }
}

enum warning supply_frame(void)
{
    share_sound_switch();
    if (buttons_down() != (_BV(KEY_UP) | _BV(KEY_DOWN))) {
        frames_held = 0;
    } else if (++frames_held == LEAVE_FRAMES) {
        enter_bootloader();
    }
    return WARNING_NONE;
}
