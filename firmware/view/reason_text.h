// The reason for a winning move in words, for the displays and the console.
#pragma once

#include "../base/compiler.h"
#include "../game/reason.h"

// A reason is a headline and its numbers: "Leave twins:" and "2 2". Several
// piles under a limit first need a line of that form for the leftovers.
enum PACKED reason_line { REASON_LEFTOVERS_LINE, REASON_PATTERN_LINE };

enum { REASON_LINE_MAX = 16 + 1 + 23 }; // "4+2+1 4+2+1 4+2 4+1 2+1"

struct reason_words {
    struct reason reason;
    struct rules rules;
    uint8_t left;    // in the first pile, after the move
    uint8_t goal;    // of a total that counts up; else 0
    uint8_t section; // of the texts
};

static inline bool reason_has_leftovers_line(const struct reason *reason)
{
    return reason->step > 0 && reason->leftovers.piles > 1;
}

// For the position that `move` leaves. `goal` and `section` are the caller's to
// fill in.
void reason_words_find(struct reason_words *words, const struct rules *rules,
                       const struct position *position, struct move move);

// Each returns where its text ends. Every number comes after a blank.
char *reason_write_headline(char *out, const struct reason_words *words,
                            enum reason_line line);
char *reason_write_numbers(char *out, const struct reason_words *words,
                           enum reason_line line);
