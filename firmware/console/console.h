// The console: bytes in, bytes out, and a step of work at a time. It never
// waits, and a long reply needs no long buffer. docs/console.md describes it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/compiler.h"
#include "../base/warning.h"

// What a driver passes on in place of bytes that it lost. No text has these.
enum { BYTES_LOST = 0xFE, BYTES_LOST_TO_END_OF_LINE = 0xFF };

// Keeping the end of a line gets the sender an error, and not silence.
static inline uint8_t console_mark_for_lost(uint8_t byte)
{
    bool ends_line =
        byte == '\r' || byte == '\n' || byte == BYTES_LOST_TO_END_OF_LINE;
    return ends_line ? BYTES_LOST_TO_END_OF_LINE : BYTES_LOST;
}

enum PACKED console_work {
    CONSOLE_WAS_IDLE,
    CONSOLE_REPORTED, // made a piece of a line that comes by itself
    // Someone is there.
    CONSOLE_READ, // took in part of a line
    CONSOLE_REPLIED,
    CONSOLE_RAN_LINE,
};

// Begins with the greeting.
void console_start(void);

void console_receive(uint8_t byte);
enum console_work console_step(void);

bool console_has_byte(void);
uint8_t console_take_byte(void);

// Call every beat.
void console_beat(void);

// It is said once no reply is in progress.
void console_warn(enum warning warning);

// Whether there is input to read, or output to make or to take.
bool console_is_busy(void);
