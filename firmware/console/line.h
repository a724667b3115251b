// The console's input line: gathers it as it is typed, then hands out its words
// and numbers.
#pragma once

#include "../base/compiler.h"
#include "../game/position.h"

enum { LINE_MAX_LENGTH = 40 }; // a run of blanks counts as one

enum PACKED line_status {
    LINE_OPEN, // not finished, or empty
    LINE_GOOD,
    LINE_TOO_LONG,
    LINE_HAS_NOISE,
    LINE_HAS_GAP,
    LINE_NUMBER_TOO_LARGE,
    LINE_BAD_TAKES,
    LINE_BAD_ARGUMENTS,
};

void line_reset(void);

// After LINE_GOOD, read the line with the calls below before adding more.
enum line_status line_add(uint8_t byte);

// In a usage text, a word ends at a blank, a '|' or the end.
bool line_ends_word(char letter);

// Takes the next word if it is the first word of `word`.
bool line_take_word(const char *word);

// Takes the next word if it is among `choices`, which read "one|two|three".
// Returns its index, or -1.
int8_t line_take_choice(const char *choices);

// Takes the rest of the line as numbers. If there are more than a position
// holds, `piles` is MAX_PILES + 1. Returns LINE_GOOD, or what is wrong.
enum line_status line_take_numbers(struct position *numbers);

// Takes the rest of the line as a set of takes: "2-5", "1,3,4", or "3" for 1
// to 3.
enum line_status line_take_set(uint16_t *takes);

bool line_is_used_up(void);

// Whether the rest of the line could be a row of a table, such as 022: two to
// five digits in rising order. It takes nothing.
bool line_peek_row(struct position *row);
