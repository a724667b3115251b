#include "simulator/rig_parts.h"

#include "simulator/registers.h"
#include "simulator/rig.h"

constexpr int TIMER_3_INTERRUPTS = 0x71; // TIMSK3, of the ATmega32U4

// A bit for each of `count` roles, from `first`, whose pin has this drive.
static uint8_t pins_with(const struct rig *rig, enum drive drive,
                         enum role first, int count)
{
    uint8_t bits = 0;
    for (int i = 0; i < count; i++) {
        bits |=
            (uint8_t)((rig_role_drive(rig, first + (unsigned)i) == drive) << i);
    }
    return bits;
}

static bool is_high(const struct rig *rig, enum role role)
{
    return rig_role_drive(rig, role) == DRIVE_HIGH;
}

static const char *follow_lcd(struct rig *rig)
{
    enum drive light = board_has(rig->board, ROLE_LCD_LIGHT)
                           ? rig_role_drive(rig, ROLE_LCD_LIGHT)
                           : DRIVE_FLOATING;
    rig->lcd_is_lit = light != DRIVE_LOW;
    if (light == DRIVE_HIGH) {
        return "the backlight pin is driven high, which shorts many shields";
    }
    struct hd44780_pins pins = {
        .rs = is_high(rig, ROLE_LCD_RS),
        .e = is_high(rig, ROLE_LCD_E),
        .data = (uint8_t)(pins_with(rig, DRIVE_HIGH, ROLE_LCD_D4, 4) << 4)};
    return hd44780_set_pins(&rig->lcd, rig_now(rig), pins);
}

static void follow_buzzer(struct rig *rig)
{
    constexpr int EDGES_TO_TELL = 5;
    bool is_pin_high = is_high(rig, ROLE_BUZZER);
    if (is_pin_high == rig->tone_is_high) {
        return;
    }
    rig->tone_is_high = is_pin_high;
    if (rig->tone_edges < 0) {
        return;
    }
    if (++rig->tone_edges == 1) {
        rig->tone_edge_at = rig_now(rig);
    } else if (rig->tone_edges == EDGES_TO_TELL) {
        rig->last_tone_hz = rig->tone_hz =
            1e9 * (EDGES_TO_TELL - 1) / 2 /
            (double)(rig_now(rig) - rig->tone_edge_at);
        rig->notes_played++;
    }
}

void rig_parts_follow_pins(struct rig *rig)
{
    const struct board *board = rig->board;
    const char *violation = nullptr;
    if (board_has(board, ROLE_BUZZER)) {
        follow_buzzer(rig);
    }
    if (board_has(board, ROLE_OLED_CS)) {
        rig_spi_follow_pins(rig);
    } else if (board_has(board, ROLE_LED_ROW_1)) {
        violation = led_grid_set_pins(
            &rig->leds, rig_now(rig),
            pins_with(rig, DRIVE_LOW, ROLE_LED_ROW_1, GRID_ROWS),
            pins_with(rig, DRIVE_HIGH, ROLE_LED_COLUMN_1, GRID_COLUMNS));
    } else if (board_has(board, ROLE_MATRIX_DIN)) {
        violation = max7219_set_pins(
            &rig->matrix, rig_now(rig), is_high(rig, ROLE_MATRIX_DIN),
            is_high(rig, ROLE_MATRIX_CLK), is_high(rig, ROLE_MATRIX_CS));
    } else if (board_has(board, ROLE_LCD_E)) {
        violation = follow_lcd(rig);
    } else {
        rig_twi_follow_pins(rig);
    }
    if (violation != nullptr && rig_now(rig) >= rig->upset_until) {
        rig_fail(rig, "%s", violation);
    }
}

// A note is the pin's swinging, from its timer's start to its stop.
static void on_tone_timer(avr_t *avr, avr_io_addr_t address, uint8_t value,
                          void *param)
{
    struct rig *rig = param;
    avr->data[address] = value;
    rig->tone_edges = value == 0 ? -1 : 0;
    rig->tone_hz = 0;
}

void rig_parts_attach(struct rig *rig)
{
    avr_register_io_write(
        rig->avr, rig->board->tone_timer == 3 ? TIMER_3_INTERRUPTS : TIMSK2,
        on_tone_timer, rig);
}

void rig_parts_reset(struct rig *rig)
{
    // The pins let go wherever they were, perhaps in the middle of a write.
    rig_upset(rig, MS(50));
    rig->tone_hz = 0;
    rig->spi.busy_until = 0;
    rig_parts_follow_pins(rig);
}

void rig_parts_power_on(struct rig *rig)
{
    hd44780_power_on(&rig->lcd, rig_now(rig), (struct hd44780_pins){},
                     &rig->seed);
    ssd1306_power_on(&rig->oled, &rig->seed);
    rig->upset_until = 0;
    rig->spi = (struct rig_spi){};
    max7219_power_on(&rig->matrix, &rig->seed);
    rig->leds = (struct led_grid){.changed_at = rig_now(rig)};
    if (board_has(rig->board, ROLE_I2C_SDA)) {
        rig_backpack_plug(rig, rig->twi.is_plugged_in);
    }
}
