// A schematic with the Arduino on the left, and one line for each wire.
#include <err.h>
#include <stdlib.h>

#include "pictures/wiring_sheet.h"

static void draw_pull_up(struct sheet *sheet, int supply_y, int signal_y)
{
    constexpr int X = RESISTOR_LEFT + 20;
    int middle = signal_y - 3 * PITCH / 2;
    fprintf(sheet->out,
            "<path d='M%d %dV%d' " LINE "/><circle cx='%d' cy='%d' r='3'/>"
            "<circle cx='%d' cy='%d' r='3'/>\n<rect x='%d' y='%d' width='10' "
            "height='20' fill='#fff' stroke='#222'/>\n",
            X, supply_y, signal_y, X, supply_y, X, signal_y, X - 5,
            middle - 10);
    svg_text(sheet->out, X + 10, middle + 4, "font-size='12'", "10 kΩ");
}

static void draw_module(struct sheet *sheet, enum role first, enum role last,
                        const char *title, const char *note)
{
    const struct board *board = sheet->board;
    bool has_ladder = first == ROLE_LCD_RS && board_has(board, ROLE_KEY_LADDER);
    begin_module(sheet, (int)(last - first) + 3 + has_ladder, title, note);
    draw_terminal(sheet, board->battery_mv > 0 ? "VCC" : "5V", "VCC");
    draw_terminal(sheet, "GND", "GND");
    for (enum role role = first; role <= last; role++) {
        draw_terminal(sheet, board->wires[role].name,
                      terminal_of(&board->wires[role]));
    }
    if (first == ROLE_MATRIX_DIN) {
        list_wire(sheet, "5V", "CS", 10000);
        draw_pull_up(sheet, sheet->y - 5 * PITCH, sheet->y - 2 * PITCH);
    }
    if (has_ladder) {
        draw_terminal(sheet, board->wires[ROLE_KEY_LADDER].name, "KEYS");
    }
    sheet->y += PITCH / 2;
}

static void draw_trimmer(struct sheet *sheet)
{
    constexpr int X = RESISTOR_LEFT + 30;
    int y = sheet->y;
    fprintf(
        sheet->out,
        "<path d='M%d %dV%dM%d %dh-14V%dM%d %dH%dm-%d-4l-6 4l6 4' " LINE "/>\n"
        "<circle cx='%d' cy='%d' r='3'/><circle cx='%d' cy='%d' r='3'/>\n"
        "<rect x='%d' y='%d' width='10' height='18' fill='#fff' "
        "stroke='#222'/>\n",
        X, y - PITCH, y + 12, X, y + 12, y - 2 * PITCH, X + 5, y, PART_LEFT,
        PART_LEFT - X - 11, X, y - PITCH, X - 14, y - 2 * PITCH, X - 5, y - 9);
    svg_text(sheet->out, X + 22, y - 5, "font-size='12'", "10 kΩ");
}

// All 16 pins, in their order.
static void draw_bare_lcd(struct sheet *sheet)
{
    constexpr int BACKLIGHT_OHMS = 220;
    static const char *const names[] = {
        "VSS",
        "VDD",
        "V0: contrast, from the trimmer's middle",
        "RS",
        "R/W",
        "E",
        "D0: leave open",
        "D1: leave open",
        "D2: leave open",
        "D3: leave open",
        "D4",
        "D5",
        "D6",
        "D7",
        "A: backlight +",
        "K: backlight −"};
    const struct wire *wires = sheet->board->wires;
    bool has_light = board_has(sheet->board, ROLE_LCD_LIGHT);
    const char *pins[] = {"GND",
                          "5V",
                          nullptr,
                          wires[ROLE_LCD_RS].name,
                          "GND",
                          wires[ROLE_LCD_E].name,
                          nullptr,
                          nullptr,
                          nullptr,
                          nullptr,
                          wires[ROLE_LCD_D4].name,
                          wires[ROLE_LCD_D5].name,
                          wires[ROLE_LCD_D6].name,
                          wires[ROLE_LCD_D7].name,
                          "5V",
                          "GND"};
    begin_module(sheet, 16, "16x2 LCD",
                 has_light ? "LIGHT needs a transistor" : "");
    for (int pin = 0; pin < 16; pin++, sheet->y += PITCH) {
        char label[64];
        snprintf(label, sizeof label, "%d  %s", pin + 1, names[pin]);
        svg_text(sheet->out, PART_LEFT + 8, sheet->y + 5, "", label);
        if (pins[pin] != nullptr) {
            draw_wire(sheet, pins[pin], PART_LEFT);
            list_wire(sheet, pins[pin], label,
                      names[pin][0] == 'A' ? BACKLIGHT_OHMS : 0);
        }
        if (names[pin][0] == 'A') {
            draw_resistor(sheet, BACKLIGHT_OHMS);
        } else if (names[pin][1] == '0' && names[pin][0] == 'V') {
            list_wire(sheet, "5V, GND", label, 10000);
            draw_trimmer(sheet);
        }
    }
    sheet->y += PITCH / 2;
}

static void draw_battery(struct sheet *sheet)
{
    begin_module(sheet, 2, "3 × AAA alkaline", "to VCC, not RAW");
    draw_terminal(sheet, "VCC", "+");
    draw_terminal(sheet, "GND", "−");
    sheet->y += PITCH / 2;

    static const char *const adapter[][2] = {{"VCC", "VCC"},
                                             {"GND", "GND"},
                                             {"RXI", "TX"},
                                             {"TXO", "RX"},
                                             {"DTR", "DTR"}};
    begin_module(sheet, COUNT_OF(adapter), "USB serial adapter",
                 "only to flash, with the cells out");
    for (size_t wire = 0; wire < COUNT_OF(adapter); wire++) {
        draw_terminal(sheet, adapter[wire][0], adapter[wire][1]);
    }
    sheet->y += PITCH / 2;
}

static void draw_led_grid(struct sheet *sheet)
{
    const struct board *board = sheet->board;
    int first_row_y = sheet->y + GRID_COLUMNS * PITCH + GRID_PITCH / 2;
    int bottom = first_row_y + (GRID_ROWS - 1) * GRID_PITCH - 30;
    for (int column = GRID_COLUMNS - 1; column >= 0;
         column--, sheet->y += PITCH) {
        int x = PART_LEFT + column * GRID_PITCH;
        draw_wire(sheet, board->wires[ROLE_LED_COLUMN_1 + column].name, x);
        draw_resistor(sheet, board->led_ohms);
        sheet->part = "LED column";
        list_wire(sheet, board->wires[ROLE_LED_COLUMN_1 + column].name,
                  (char[]){(char)('1' + column), 0}, board->led_ohms);
        fprintf(sheet->out,
                "<path d='M%d %dV%d' stroke='#17a' stroke-width='2'/>\n"
                "<text x='%d' y='%d'>%d</text>\n",
                x, sheet->y - 1, bottom, x + 6, sheet->y + 4, column + 1);
    }
    sheet->y = first_row_y;
    for (int row = 0; row < GRID_ROWS; row++, sheet->y += GRID_PITCH) {
        draw_wire(sheet, board->wires[ROLE_LED_ROW_1 + row].name,
                  PART_LEFT + (GRID_COLUMNS - 1) * GRID_PITCH + 20);
        sheet->part = "LED row";
        list_wire(sheet, board->wires[ROLE_LED_ROW_1 + row].name,
                  (char[]){(char)('1' + row), 0}, 0);
        fprintf(sheet->out, "<text x='%d' y='%d'>row %d</text>\n",
                RESISTOR_LEFT, sheet->y - 6, row + 1);
        for (int column = 0; column < GRID_COLUMNS; column++) {
            fprintf(sheet->out,
                    "<g transform='translate(%d %d)'><path "
                    "d='M0-30h20V0M13-10h14' " LINE
                    "/><path d='M13-23h14l-7 13z' fill='#e22'/>"
                    "<circle cy='-30' r='3'/><circle cx='20' r='3'/></g>\n",
                    PART_LEFT + column * GRID_PITCH, sheet->y);
        }
    }
    svg_text(sheet->out, PART_RIGHT, sheet->y - 20, RIGHT_ALIGNED,
             "Each LED: long leg to its column (1 to 7), short leg to its row");
    sheet->y += PITCH / 2;
}

// The buttons and the buzzer, which all end on one ground wire.
static void draw_small_parts(struct sheet *sheet)
{
    constexpr int RAIL = PART_LEFT + 110;
    const struct board *board = sheet->board;
    int top = sheet->y;
    for (enum role role = ROLE_BUTTON_UP; role <= ROLE_BUZZER; role++) {
        if (!board_has(board, role)) {
            continue;
        }
        bool is_buzzer = role == ROLE_BUZZER;
        draw_wire(sheet, board->wires[role].name, PART_LEFT);
        sheet->part = is_buzzer ? "passive piezo buzzer" : "Button";
        list_wire(sheet, board->wires[role].name,
                  is_buzzer ? "+" : terminal_of(&board->wires[role]),
                  is_buzzer ? BUZZER_OHMS : 0);
        if (is_buzzer) {
            draw_resistor(sheet, BUZZER_OHMS);
        }
        fprintf(sheet->out,
                "<g transform='translate(%d %d)'><path d='%sM36 0h74' " LINE
                "/><circle cx='110' r='3'/></g>\n",
                PART_LEFT, sheet->y,
                is_buzzer ? "M0 0h8m0-9v18m5-18h10v18h-10zm15 0v18m0-9h8"
                          : "M0 0h4m-2-7h32m-16 0v-7m-6 0h12M32 0h4");
        svg_text(sheet->out, RAIL + 14, sheet->y + 5, "",
                 is_buzzer ? "passive piezo buzzer"
                           : terminal_of(&board->wires[role]));
        sheet->y += PITCH;
    }
    if (sheet->y > top) {
        draw_wire(sheet, "GND", RAIL);
        sheet->part = "Each button, and the buzzer";
        list_wire(sheet, "GND", "the other leg", 0);
        fprintf(sheet->out, "<path d='M%d %dV%d' " LINE "/>\n", RAIL, top,
                sheet->y + 1);
        sheet->y += PITCH;
    }
}

static void draw_parts(struct sheet *sheet)
{
    const struct board *board = sheet->board;
    if (board->battery_mv > 0) {
        draw_battery(sheet);
    }
    if (board_has(board, ROLE_LCD_LIGHT) && board_has(board, ROLE_KEY_LADDER)) {
        draw_module(sheet, ROLE_LCD_RS, ROLE_LCD_LIGHT, "LCD Keypad Shield",
                    "plugs on top: nothing to wire");
    } else if (board_has(board, ROLE_LCD_RS)) {
        draw_bare_lcd(sheet);
    } else if (board_has(board, ROLE_OLED_CS)) {
        draw_module(sheet, ROLE_OLED_SCK, ROLE_OLED_RESET, "128x64 OLED",
                    "SSD1306, on SPI");
    } else if (board_has(board, ROLE_I2C_SDA)) {
        bool is_lcd = board_display(board) == DISPLAY_LCD;
        draw_module(sheet, ROLE_I2C_SDA, ROLE_I2C_SCL,
                    is_lcd ? "16x2 LCD" : "128x64 OLED",
                    is_lcd ? "with PCF8574 backpack" : "SSD1306, on I2C");
    } else if (board_has(board, ROLE_MATRIX_DIN)) {
        draw_module(sheet, ROLE_MATRIX_DIN, ROLE_MATRIX_CLK,
                    "MAX7219 8x8 module", "the side marked IN");
    } else {
        draw_led_grid(sheet);
    }
    if (board_has(board, ROLE_JOYSTICK_SW)) {
        draw_module(sheet, ROLE_JOYSTICK_VRX, ROLE_JOYSTICK_SW, "Thumb stick",
                    "with its pins to the left");
    }
    if (board->other_roles > 0) {
        draw_module(sheet, ROLE_COUNT,
                    ROLE_COUNT + (unsigned)board->other_roles - 1,
                    "Other parts", "");
    }
    draw_small_parts(sheet);
}

static FILE *open_nowhere()
{
    FILE *file = fopen("/dev/null", "w");
    if (file == nullptr) {
        err(1, "/dev/null");
    }
    return file;
}

void draw_wiring(const struct board *board, FILE *out)
{
    // The parts come first, because they decide the height.
    char *draft;
    size_t size;
    struct sheet sheet = {board, open_memstream(&draft, &size), open_nowhere(),
                          TOP, ""};
    draw_parts(&sheet);
    fclose(sheet.out);
    fclose(sheet.table);

    svg_begin(out, PART_RIGHT + 20, sheet.y + 10);
    fprintf(out,
            "<rect x='%d' y='16' width='%d' height='%d' rx='8' fill='#156'/>\n",
            ARDUINO_LEFT, ARDUINO_RIGHT - ARDUINO_LEFT, sheet.y - 22);
    svg_text(out, ARDUINO_LEFT + 10, 40, "fill='#fff'", board->arduino);
    fputs(draft, out);
    svg_end(out);
    free(draft);
}

// From the same walk as the picture, so that the two agree.
void write_pin_table(const struct board *board, FILE *out)
{
    struct sheet sheet = {board, open_nowhere(), out, TOP, ""};
    fputs("| Arduino pin | Part | Its pin | Through |\n|---|---|---|---|\n",
          out);
    draw_parts(&sheet);
    fclose(sheet.out);
}
