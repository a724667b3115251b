// The four data lines to an HD44780. A board links lcd_parallel.c or
// lcd_pcf8574.c. Either leaves the time of a short instruction between writes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/compiler.h"
#include "../base/warning.h"

enum PACKED lcd_bus_state {
    LCD_BUS_READY,
    LCD_BUS_SEARCHING,
    LCD_BUS_NO_LCD,
    LCD_BUS_NEW_LCD, // it may have only just got power
};

void lcd_bus_start(void);
enum lcd_bus_state lcd_bus_poll(void);

// Each of these needs LCD_BUS_READY.
void lcd_bus_nibble(uint8_t high_nibble);
void lcd_bus_byte(bool is_data, uint8_t byte);
void lcd_bus_light(bool is_on);

// Nothing more is to be written for now.
void lcd_bus_release(void);

// As display_frame().
enum warning lcd_bus_frame(void);
