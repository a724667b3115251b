// A virtual board: the real image on libsimavr, with its parts around it.
//
// simavr runs the CPU, the timers, and the watchdog. Where it is kinder
// than silicon (pins, ADC, EEPROM, UART, TWI, SPI) our own models take the
// registers over. Whatever would go wrong on a real board is recorded in
// `fault`.
#pragma once

#include <sim_avr.h>

#include "simulator/description.h"
#include "simulator/hd44780_model.h"
#include "simulator/led_grid_model.h"
#include "simulator/max7219_model.h"
#include "simulator/rig_adc.h"
#include "simulator/rig_cpu.h"
#include "simulator/rig_eeprom.h"
#include "simulator/rig_keys.h"
#include "simulator/rig_pins.h"
#include "simulator/rig_spi.h"
#include "simulator/rig_twi.h"
#include "simulator/rig_uart.h"
#include "simulator/ssd1306_model.h"

#define US(us) ((uint64_t)((us) * 1000.0))
#define MS(ms) US((ms) * 1000.0)
#define SECONDS(s) MS((s) * 1000.0)

struct rig {
    avr_io_t io; // first: simavr hands it back on a reset
    const struct board *board;
    avr_t *avr;
    uint64_t seed;
    int supply_mv;
    bool ram_starts_as_zeros;
    uint64_t upset_until;
    char fault[160]; // the first; empty if there is none

    struct rig_cpu cpu;
    struct rig_pins pins;
    struct rig_adc adc;
    struct rig_eeprom eeprom;
    struct rig_uart uart;
    struct rig_twi twi;
    struct rig_spi spi;
    struct rig_keys keys;

    struct hd44780 lcd;
    bool lcd_is_lit;
    struct max7219 matrix;
    int matrix_wiring;
    struct ssd1306 oled;
    struct led_grid leds;
    double tone_hz; // 0 when silent
    double last_tone_hz;
    int notes_played;
    int tone_edges; // since its timer started
    uint64_t tone_edge_at;
    bool tone_is_high;
};

// The board is off, and its flash and EEPROM are blank.
struct rig *rig_create(const struct board *board, uint64_t seed);
void rig_destroy(struct rig *rig);

// Adds an Intel hex file to the flash. Returns its lowest address, or -1.
[[nodiscard]] long rig_load(struct rig *rig, const char *path);

// Also serves as a power cut: an EEPROM byte in the writing is garbled.
// With no bootloader in the flash, the board starts as its own would leave it.
void rig_power_on(struct rig *rig);

// The reset button: RAM and the parts keep their state.
void rig_reset(struct rig *rig);

// Times are in nanoseconds.
void rig_run(struct rig *rig, uint64_t time);
uint64_t rig_now(const struct rig *rig);

// After a cut or a glitch, what the display is sent for this long is not the
// driver's fault.
void rig_upset(struct rig *rig, uint64_t time);

// For the models.
uint64_t rig_cycles(const struct rig *rig, uint64_t time);
void rig_fail(struct rig *rig, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void rig_take_over(struct rig *rig, avr_io_addr_t address, avr_io_read_t read,
                   avr_io_write_t write);
avr_int_vector_t *rig_vector(struct rig *rig, avr_io_addr_t enable_register,
                             int enable_bit);
