// Joins the UART to standard input and output. Each line waits for the reply to
// the one before, as a careful typist's would. The board's time stands still
// while we wait for input, so it never falls asleep.
#include <stdio.h>

#include "simulator/play/play.h"

// An empty line gets no reply; any other begins to get one within this.
enum { SILENCE_MS = 500, STEP_MS = 2 };

static void print_output(struct rig *rig)
{
    for (const char *letter = rig_uart_output(rig); *letter; letter++) {
        if (*letter != '\r') {
            putchar(*letter);
        }
    }
    rig_uart_clear_output(rig);
    flush_output();
}

static void await_reply(struct rig *rig)
{
    int silent_ms = 0;
    while (silent_ms < SILENCE_MS && !rig_uart_has_reply(rig)) {
        size_t length = rig->uart.output.length;
        rig_run(rig, MS(STEP_MS));
        bool is_silent =
            !rig_uart_has_input_left(rig) && rig->uart.output.length == length;
        silent_ms = is_silent ? silent_ms + STEP_MS : 0;
    }
}

void play_on_console(struct rig *rig, struct eeprom_file *file)
{
    print_output(rig);
    bool line_is_open = false;
    while (!play_must_quit) {
        int input = getchar();
        if (input == EOF && (!line_is_open || play_must_quit)) {
            break;
        }
        char byte = input == EOF ? '\n' : (char)input;
        bool ends_line = byte == '\n' || byte == '\r';
        if (line_is_open || !ends_line) {
            rig_uart_send(rig, &byte, 1);
        }
        if (line_is_open && ends_line) {
            await_reply(rig);
            eeprom_file_finish(file, rig); // what says ok is saved
            print_output(rig);
        }
        line_is_open = !ends_line;
    }
}
