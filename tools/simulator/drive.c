#include "simulator/drive.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "simulator/proxy_console.h"

enum { MACHINE_MOVE_MS = 2000, LONGEST_REPLY_MS = 120000 };

struct rig *drive_build(const struct board *board, uint64_t seed)
{
    char path[256];
    snprintf(path, sizeof path, BUILD_FOLDER "/%s/fiammiferi.hex", board->name);
    struct rig *rig = rig_create(board, seed);
    if (rig_load(rig, path) != 0) {
        errx(EXIT_FAILURE, "cannot load %s", path);
    }
    return rig;
}

void drive_power_cycle(struct rig *rig)
{
    rig_power_on(rig);
    rig_run(rig, MS(DRIVE_START_UP_MS));
    rig_uart_clear_output(rig);
}

struct rig *drive_start(const struct board *board, uint64_t seed)
{
    struct rig *rig = drive_build(board, seed);
    drive_power_cycle(rig);
    drive_past_first_screen(rig);
    return rig;
}

void drive_past_first_screen(struct rig *rig)
{
    if (board_has(rig->board, ROLE_KEY_LADDER)) {
        rig_keys_set_up(rig);
    } else if (board_display(rig->board) == DISPLAY_OLED) {
        rig_key_press(rig, KEY_SELECT); // the title
    }
    rig_run(rig, MS(20));
}

static const char *take_output(struct rig *rig)
{
    static char *text;
    free(text);
    text = strdup(rig_uart_output(rig));
    if (text == nullptr) {
        err(EXIT_FAILURE, "cannot hold the board's output");
    }
    char *end = text;
    for (const char *letter = text; *letter != '\0'; letter++) {
        if (*letter != '\r') {
            *end++ = *letter;
        }
    }
    *end = '\0';
    rig_uart_clear_output(rig);
    return text;
}

const char *drive_hear(struct rig *rig)
{
    if (!board_has(rig->board, ROLE_CONSOLE_RX)) {
        proxy_report_moves(rig);
    }
    return take_output(rig);
}

const char *drive_ask(struct rig *rig, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    line[length++] = '\n';

    rig_uart_clear_output(rig);
    if (!board_has(rig->board, ROLE_CONSOLE_RX)) {
        line[length] = '\0';
        proxy_ask(rig, line);
    } else {
        rig_uart_send(rig, line, (size_t)length);
    }
    for (int ms = 0; !rig_uart_has_reply(rig); ms++) {
        if (ms == LONGEST_REPLY_MS) {
            rig_fail(rig, "no reply to %.*s", length - 1, line);
            break;
        }
        rig_run(rig, MS(1));
    }
    return take_output(rig);
}

void drive_keys(struct rig *rig, const char *keys)
{
    static const char letters[] = "UDLRSBM";
    for (bool follows_arrow = false; *keys != '\0'; keys++) {
        const char *letter = strchr(letters, *keys);
        if (*keys == 'S' && !follows_arrow) {
            rig_run(rig, MS(DRIVE_LOOK_MS));
        }
        follows_arrow = strchr("UDLR.", *keys) != nullptr;
        if (letter != nullptr) {
            rig_key_press(rig, (enum key)(letter - letters));
        } else if (*keys == '.') {
            rig_run(rig, MS(MACHINE_MOVE_MS));
        }
    }
}

void drive_menu(struct rig *rig, enum menu_item item)
{
    int steps =
        item - (item > ITEM_SOUND && !board_has(rig->board, ROLE_BUZZER)) -
        (item > ITEM_OWN_TAKES && board_has(rig->board, ROLE_LED_ROW_1));
    drive_keys(rig, "M");
    if (menu_item_is_setting(item)) {
        drive_keys(rig, "US");
        steps -= FIRST_SETTING;
    }
    for (; steps > 0; steps--) {
        drive_keys(rig, "D");
    }
}

// Runs a binutils program on the image, and an awk program on its output.
static int inspect(const struct board *board, const char *tool, const char *awk)
{
    char command[512];
    snprintf(command, sizeof command,
             "%s " BUILD_FOLDER "/%s/fiammiferi.elf | awk '%s'", tool,
             board->name, awk);
    FILE *pipe = popen(command, "r");
    int number;
    if (pipe == nullptr || fscanf(pipe, "%d", &number) != 1) {
        errx(EXIT_FAILURE, "no answer from: %s", command);
    }
    pclose(pipe);
    return number;
}

int drive_flash_size(const struct board *board)
{
    return inspect(board, "avr-size", "NR == 2 { print $1 + $2 }");
}

int drive_static_ram(const struct board *board)
{
    return inspect(board, "avr-size", "NR == 2 { print $2 + $3 }");
}

int drive_symbol(const struct board *board, const char *name)
{
    char awk[128];
    snprintf(awk, sizeof awk, "$3 ~ /^%s($|[.])/ { print $1 %% 65536 }", name);
    return inspect(board, "avr-nm -t d", awk);
}

struct view drive_view(const struct rig *rig)
{
    static const struct board *known;
    static int address;
    if (known != rig->board) {
        known = rig->board;
        address = drive_symbol(known, "view");
    }
    struct view view;
    memcpy(&view, &rig->avr->data[address], sizeof view);
    return view;
}

int drive_ram_used(const struct rig *rig)
{
    return drive_static_ram(rig->board) + rig->cpu.deepest_calls +
           rig->cpu.deepest_interrupt;
}
