// 4 rows of 7 LEDs, one row a tick. Columns are the anodes, each through its
// resistor, and rows are the cathodes.
#include "../display/leds_picture.h"
#include "display.h"
#include "gpio.h"

#define ROWS(X) X(1) X(2) X(3) X(4)
#define COLUMNS(X) X(1) X(2) X(3) X(4) X(5) X(6) X(7)

static volatile uint8_t lights[LED_ROWS];
static uint8_t lit_row; // the interrupt's own

void display_start(void)
{
#define START_ROW(n) gpio_make_output(PIN_LED_ROW_##n, true);
#define START_COLUMN(n) gpio_make_output(PIN_LED_COLUMN_##n, false);
    ROWS(START_ROW)
    COLUMNS(START_COLUMN)
}

void display_show(const struct view *view)
{
    uint8_t rows[LED_ROWS];
    leds_picture_draw(view, rows);
    for (uint8_t row = 0; row < LED_ROWS; row++) {
        lights[row] = rows[row];
    }
}

// The columns change only while every row is off, so nothing ghosts.
void display_scan(void)
{
    uint8_t row = (lit_row + 1U) % LED_ROWS;
    uint8_t columns = lights[row];
    lit_row = row;
#define ROW_OFF(n) gpio_write(PIN_LED_ROW_##n, true);
#define SET_COLUMN(n) gpio_write(PIN_LED_COLUMN_##n, columns & (0x100 >> (n)));
#define ROW_ON_IF_NEXT(n)                                                      \
    if (row == (n) - 1) {                                                      \
        gpio_write(PIN_LED_ROW_##n, false);                                    \
    }
    ROWS(ROW_OFF)
    COLUMNS(SET_COLUMN)
    ROWS(ROW_ON_IF_NEXT)
}

enum display_work display_step(void)
{
    return DISPLAY_IS_DONE;
}

enum warning display_frame(void)
{
    return WARNING_NONE;
}
