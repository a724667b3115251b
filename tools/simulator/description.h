// A board as its board.h and board.mk describe it, for the host's programs.
#pragma once

#include <stdint.h>

#include "drivers/pin.h"

// The roles that some model knows. Runs that are indexed stay in order.
// clang-format off
#define ROLES(X)                                                               \
    X(CONSOLE_RX) X(CONSOLE_TX)                                                \
    X(LCD_RS) X(LCD_E) X(LCD_D4) X(LCD_D5) X(LCD_D6) X(LCD_D7) X(LCD_LIGHT)    \
    X(I2C_SDA) X(I2C_SCL)                                                      \
    X(MATRIX_DIN) X(MATRIX_CS) X(MATRIX_CLK)                                   \
    X(OLED_SCK) X(OLED_MOSI) X(OLED_DC) X(OLED_CS) X(OLED_RESET)               \
    X(LED_COLUMN_1) X(LED_COLUMN_2) X(LED_COLUMN_3) X(LED_COLUMN_4)            \
    X(LED_COLUMN_5) X(LED_COLUMN_6) X(LED_COLUMN_7)                            \
    X(LED_ROW_1) X(LED_ROW_2) X(LED_ROW_3) X(LED_ROW_4)                        \
    X(KEY_LADDER)                                                              \
    X(JOYSTICK_VRX) X(JOYSTICK_VRY) X(JOYSTICK_SW)                             \
    X(BUTTON_UP) X(BUTTON_DOWN) X(BUTTON_LEFT) X(BUTTON_RIGHT) X(BUTTON_SELECT)\
    X(BUTTON_BACK) X(BUZZER)
// clang-format on

#define AS_ROLE(name) ROLE_##name,
enum role { ROLES(AS_ROLE) ROLE_COUNT };

enum { MOST_OTHER_ROLES = 16 };

struct wire {
    const char *role;
    const char
        *name; // as printed on the Arduino; nullptr if the role is unused
    uint8_t pin;
};

struct board {
    const char *name;
    const char *arduino;
    const char *mcu;
    uint32_t hz;
    int free_flash;    // beside the bootloader
    const char *parts; // as in board.mk
    int pin_change_ports;
    int spi_select_pin;
    int tone_timer;
    int eeprom_start; // of the save's window
    int eeprom_bytes;
    int piles;
    int matches;
    int battery_mv; // 0 on USB
    int led_ohms;
    int matrix_wiring;
    struct wire wires[ROLE_COUNT +
                      MOST_OTHER_ROLES]; // by role, and then those of no model
    int other_roles;
    struct board *next;
};

enum display { DISPLAY_LCD, DISPLAY_MATRIX, DISPLAY_LEDS, DISPLAY_OLED };

#define FOR_EACH_BOARD(each)                                                   \
    for (const struct board *each = board_first(); each; each = each->next)

void board_add_wire(struct board *board, struct wire wire);
void board_register(struct board *board);
const struct board *board_first(void);
const struct board *board_find(const char *name); // nullptr if there is none

bool board_has(const struct board *board, enum role role);
enum display board_display(const struct board *board);
const char *role_name(enum role role);
