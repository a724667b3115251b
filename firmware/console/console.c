#include "console.h"

#include "../base/rom.h"
#include "commands.h"
#include "input.h"
#include "line.h"
#include "output.h"
#include "reply.h"

enum { BYTES_A_STEP = 4, EMPTY_PIECES_A_STEP = 4 };

void console_start(void)
{
    line_reset();
    input_reset();
    output_reset();
    reply_reset();
}

void console_receive(uint8_t byte)
{
    input_receive(byte);
}

static enum console_work read_input(void)
{
    enum console_work work = CONSOLE_WAS_IDLE;
    for (uint8_t left = BYTES_A_STEP; left > 0 && input_is_ready(); left--) {
        work = CONSOLE_READ;
        enum line_status status = line_add(input_take());
        if (status != LINE_OPEN) {
            input_expect_reply();
            commands_run(status);
            return CONSOLE_RAN_LINE;
        }
    }
    return work;
}

NOINLINE enum console_work console_step(void)
{
    if (output_has_byte()) {
        return CONSOLE_WAS_IDLE;
    }
    if (!reply_is_owed()) {
        return read_input();
    }
    enum console_work work =
        reply_is_unfinished() ? CONSOLE_REPLIED : CONSOLE_REPORTED;
    for (uint8_t left = EMPTY_PIECES_A_STEP;
         left > 0 && !output_has_byte() && reply_is_owed(); left--) {
        reply_step();
    }
    return work;
}

bool console_has_byte(void)
{
    return output_has_byte();
}

uint8_t console_take_byte(void)
{
    uint8_t byte = output_take_byte();
    input_note_sent(byte);
    return byte;
}

void console_beat(void)
{
    input_beat();
}

void console_warn(enum warning warning)
{
    reply_warn(warning);
}

bool console_is_busy(void)
{
    return output_has_byte() || reply_is_owed() || input_is_waiting();
}
