// The console's input line: gathers it as it is typed, then hands out its words
// and numbers.
#pragma once

#include "game/position.h"
#include "game/rom.h"

enum { LINE_MAX_LENGTH = 32 }; // a run of blanks counts as one

// What the UART passes on in place of bytes that it lost. No text has these.
enum { BYTES_LOST = 0xFE, BYTES_LOST_TO_END_OF_LINE = 0xFF };

// Keeping the end of a line gets the sender an error, and not silence.
static inline uint8_t line_mark_for_lost(uint8_t byte)
{
    bool ends_line =
        byte == '\r' || byte == '\n' || byte == BYTES_LOST_TO_END_OF_LINE;
    return ends_line ? BYTES_LOST_TO_END_OF_LINE : BYTES_LOST;
}

enum line_status {
    LINE_OPEN, // not finished, or empty
    LINE_GOOD,
    LINE_TOO_LONG,
    LINE_HAS_NOISE,
    LINE_HAS_GAP,
    LINE_BAD_ARGUMENTS,
    LINE_NUMBER_TOO_LARGE,
};

void line_reset(void);

// After LINE_GOOD, read the line with the calls below before adding more.
uint8_t line_add(uint8_t byte);

// In a usage text, a word ends at a blank, a '|' or the end.
bool line_ends_word(char letter);

// Takes the next word if it is the first word of `word`.
bool line_take_word(const ROM char *word);

// Takes the next word if it is among `choices`, which read "one|two|three".
// Returns its index, or -1.
int8_t line_take_choice(const ROM char *choices);

// Takes the rest of the line as numbers. If there are more than a position
// holds, `piles` is MAX_PILES + 1. Returns LINE_GOOD, or what is wrong.
uint8_t line_take_numbers(struct position *numbers);

bool line_is_used_up(void);

// Whether the rest of the line could be a row of a table, such as 022: two to
// five digits in rising order. It takes nothing.
bool line_peek_row(struct position *row);

// Whether nothing has been added since the last line ended.
bool line_is_empty(void);
