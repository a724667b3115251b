#include "reason_text.h"

#include "../base/decimal.h"
#include "../game/advice.h"
#include "text.h"

enum { LARGEST_GROUP = 8, SERIES_LETTERS = 10 };

NOINLINE void reason_words_find(struct reason_words *words,
                                const struct rules *rules,
                                const struct position *position,
                                struct move move)
{
    words->rules = *rules;
    words->left = (uint8_t)(position->matches[0] - move.count);
    reason_find(&words->reason, rules, position, move);
}

static bool is_series(const struct reason_words *words)
{
    const struct reason *reason = &words->reason;
    return reason->leftovers.piles == 1 &&
           (reason->step > 0 || reason->kind == REASON_TABLE ||
            words->goal > 0);
}

char *reason_write_headline(char *out, const struct reason_words *words,
                            enum reason_line line)
{
    const struct reason *reason = &words->reason;
    uint8_t total = position_total(&reason->leftovers);
    enum text text = PICK(reason->kind, TEXT_REASON_TABLE, TEXT_REASON_ODD,
                          TEXT_REASON_TWINS, TEXT_REASON_GROUPS);
    if (line == REASON_LEFTOVERS_LINE) {
        text = TEXT_REASON_LEFTOVERS;
    } else if (is_series(words)) {
        text = PICK(words->goal > 0, TEXT_REASON_LEAVE, TEXT_REASON_REACH);
    } else if (reason->kind == REASON_SINGLES) {
        if (total <= 1 && reason->step == 0) {
            text = PICK(total, TEXT_REASON_NONE, TEXT_REASON_ONE);
        } else if (total % 2 == 0) {
            text = TEXT_REASON_EVEN;
        }
    } else if (reason->kind == REASON_GROUPS && total == 1 + 2 + 3) {
        text = TEXT_REASON_ONE_TWO_THREE;
    }
    return text_write(out, words->section, text, reason->step);
}

// The next safe numbers, as many as fit a line: " 14, 9, 7" or " 66, 77".
static char *write_series(char *out, const struct reason_words *words)
{
    const char *first = out;
    struct position pile = {1, {words->left}};
    do {
        if (!advice_is_winning(&words->rules, &pile)) {
            char *end = out;
            if (out > first) {
                *end++ = ',';
            }
            *end = ' ';
            end = decimal_write(end + 1,
                                words->goal > 0
                                    ? (uint8_t)(words->goal - pile.matches[0])
                                    : pile.matches[0]);
            if (end > first + SERIES_LETTERS) {
                break;
            }
            out = end;
        }
    } while (pile.matches[0]-- > 0);
    return out;
}

char *reason_write_numbers(char *out, const struct reason_words *words,
                           enum reason_line line)
{
    const struct reason *reason = &words->reason;
    struct position piles = reason->leftovers;
    bool is_pattern = line == REASON_PATTERN_LINE;
    if (is_series(words)) {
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
