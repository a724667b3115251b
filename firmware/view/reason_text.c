#include "reason_text.h"

#include "../base/decimal.h"
#include "../game/sorted.h"
#include "text.h"

enum { LARGEST_GROUP = 8, SERIES_LETTERS = 7 };

static bool is_series(const struct reason *reason)
{
    return reason->step > 0 && reason->leftovers.piles == 1;
}

char *reason_write_headline(char *out, const struct reason_words *words,
                            enum reason_line line)
{
    const struct reason *reason = &words->reason;
    uint8_t total = position_total(&reason->leftovers);
    enum text text = TEXT_REASON_TABLE + reason->kind;
    if (line == REASON_LEFTOVERS_LINE) {
        text = TEXT_REASON_LEFTOVERS;
    } else if (is_series(reason)) {
        text = TEXT_REASON_LEAVE + (words->goal > 0);
    } else if (reason->kind == REASON_SINGLES) {
        if (total <= 1 && reason->step == 0) {
            text = TEXT_REASON_NONE + total;
        } else if (total % 2 == 0) {
            text = TEXT_REASON_EVEN;
        }
    } else if (reason->kind == REASON_GROUPS && total == 1 + 2 + 3) {
        text = TEXT_REASON_ONE_TWO_THREE;
    }
    return text_write(out, words->section, text, reason->step);
}

// " 1,5,9..." or " 11,22..."
static char *write_series(char *out, const struct reason_words *words)
{
    uint8_t step = words->reason.step;
    uint8_t number = words->reason.leftovers.matches[0];
    if (words->goal > 0) {
        number = (uint8_t)(words->goal - number) % step;
    }
    char *first = out;
    for (number = number > 0 ? number : step; out < first + SERIES_LETTERS - 1;
         number += step) {
        *out = out == first ? ' ' : ',';
        out = decimal_write(out + 1, number);
    }
    out[0] = out[1] = out[2] = '.';
    return out + 3;
}

char *reason_write_numbers(char *out, const struct reason_words *words,
                           enum reason_line line)
{
    const struct reason *reason = &words->reason;
    struct position piles = reason->leftovers;
    bool is_pattern = line == REASON_PATTERN_LINE;
    if (is_series(reason)) {
        return write_series(out, words);
    }
    if (reason->kind == REASON_TABLE ||
        (is_pattern && reason->kind == REASON_GROUPS &&
         position_total(&piles) == 1 + 2 + 3) ||
        (reason->step == 0 && position_total(&piles) <= 1)) {
        return out; // the headline says it all
    }
    if (is_pattern && reason->kind == REASON_TWINS) {
        sorted_make(&piles); // side by side
    }
    const char *first = out;
    for (uint8_t pile = 0; pile < piles.piles; pile++) {
        uint8_t left = piles.matches[pile];
        bool is_last_chance = pile + 1 == piles.piles && out == first;
        if (left == 0 && is_pattern && !is_last_chance) {
            continue;
        }
        char separator = ' ';
        do {
            uint8_t part = left;
            if (is_pattern && reason->kind == REASON_GROUPS) {
                for (part = LARGEST_GROUP; part > left; part /= 2) {
                }
            }
            *out++ = separator;
            out = decimal_write(out, part);
            separator = '+';
            left -= part;
        } while (left > 0);
    }
    return out;
}
