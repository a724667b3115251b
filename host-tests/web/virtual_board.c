// virtual-board BOARD: a board that the page's tests work from afar. Each line
// of input is an order and its argument, and gets one line back.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "simulator/drive.h"
#include "simulator/panel.h"

enum { LONGEST_WAIT_MS = 450, QUIET_MS = 3 };

static struct rig *rig;
static long stuck_address = -1;

static void print_hex(const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        printf("%02x", ((const uint8_t *)bytes)[i]);
    }
}

// In place. Returns the length.
static size_t read_hex(char *text)
{
    size_t length = 0;
    for (unsigned byte; sscanf(text + 2 * length, "%2x", &byte) == 1;) {
        text[length++] = (char)byte;
    }
    return length;
}

static void print_output(void)
{
    print_hex(rig_uart_output(rig), rig->uart.output.length);
    rig_uart_clear_output(rig);
}

static long load(const char *path)
{
    long start = rig_load(rig, path);
    if (start < 0) {
        errx(EXIT_FAILURE, "cannot load %s", path);
    }
    return start;
}

// Runs until the board has answered and fallen quiet.
static void exchange(const char *bytes, size_t length)
{
    rig_uart_send(rig, bytes, length);
    for (int ms = 0, quiet_ms = 0; ms < LONGEST_WAIT_MS && quiet_ms < QUIET_MS;
         ms++) {
        size_t heard = rig->uart.output.length;
        rig_run(rig, MS(1));
        bool is_quiet = heard > 0 && heard == rig->uart.output.length;
        quiet_ms = is_quiet ? quiet_ms + 1 : 0;
    }
    print_output();
}

static void print_dots(void)
{
    static struct panel panel;
    panel_capture(rig, &panel);
    for (int y = 0; y < panel.height; y++) {
        for (int x = 0; x < panel.width; x++) {
            if (panel.dots[y][x] == DOT_ON) {
                printf("%d,%d ", x, y);
            }
        }
    }
}

// From now on the time of a key adds no noise to the dice.
static void stop_stirring(void)
{
    static const uint8_t ret[] = {0x08, 0x95};
    memcpy(rig->avr->flash + drive_symbol(rig->board, "dice_stir"), ret,
           sizeof ret);
}

static void obey(const char *order, char *argument)
{
    long number = strtol(argument, nullptr, 0);
    if (strcmp(order, "load") == 0) {
        load(argument);
    } else if (strcmp(order, "bootloader") == 0) {
        rig->avr->reset_pc = (avr_flashaddr_t)load(argument);
    } else if (strcmp(order, "power-on") == 0) {
        rig_power_on(rig);
    } else if (strcmp(order, "reset") == 0) {
        rig_reset(rig);
    } else if (strcmp(order, "baud") == 0) {
        rig->uart.baud = (int)number;
    } else if (strcmp(order, "run") == 0) {
        rig_run(rig, MS(number));
        print_output();
    } else if (strcmp(order, "send") == 0) {
        exchange(argument, read_hex(argument));
    } else if (strcmp(order, "press") == 0 || strcmp(order, "release") == 0) {
        rig_key_set(rig, (enum key)number, order[0] == 'p');
    } else if (strcmp(order, "stick") == 0) {
        stuck_address = number;
    } else if (strcmp(order, "stop-stirring") == 0) {
        stop_stirring();
    } else if (strcmp(order, "dots") == 0) {
        print_dots();
    } else if (strcmp(order, "flash") == 0) {
        print_hex(rig->avr->flash, (size_t)number);
    } else if (strcmp(order, "eeprom") == 0) {
        print_hex(rig->eeprom.bytes, EEPROM_BYTES);
    } else if (strcmp(order, "set-eeprom") == 0) {
        memcpy(rig->eeprom.bytes, argument, read_hex(argument));
    } else if (strcmp(order, "fault") == 0) {
        fputs(rig->fault, stdout);
    } else {
        errx(EXIT_FAILURE, "no such order: %s", order);
    }
}

int main(int argc, char **argv)
{
    const struct board *board = argc == 2 ? board_find(argv[1]) : nullptr;
    if (board == nullptr) {
        errx(EXIT_FAILURE, "usage: virtual-board BOARD");
    }
    rig = rig_create(board, 1);
    rig->ram_starts_as_zeros = true;
    for (char line[4096]; fgets(line, sizeof line, stdin) != nullptr;) {
        char *argument = line;
        line[strcspn(line, "\n")] = '\0';
        const char *order = strsep(&argument, " ");
        if (stuck_address >= 0) {
            rig->avr->flash[stuck_address] |= 1; // a cell that stays erased
        }
        obey(order, argument != nullptr ? argument : strchr(line, '\0'));
        printf("|%.3f\n", (double)rig_now(rig) / 1e6);
        fflush(stdout);
    }
    rig_destroy(rig);
    return EXIT_SUCCESS;
}
