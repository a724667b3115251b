#include "solver/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

static bool read_number(const char **text, unsigned long *number)
{
    const char *digits = skip_blanks(*text);
    char *end;
    *number = strtoul(digits, &end, 10);
    *text = end;
    return isdigit((unsigned char)*digits);
}

// Skips a dash, unless it is the minus sign of "3 -1".
static bool skip_dash(const char **text)
{
    const char *dash = skip_blanks(*text);
    if (*dash != '-' || (dash != *text && isdigit((unsigned char)dash[1]))) {
        return false;
    }
    *text = dash + 1;
    return true;
}

static const char *skip_comma(const char *text)
{
    text = skip_blanks(text);
    return *text == ',' || *text == ';' ? skip_blanks(text + 1) : text;
}

enum problem notation_read_piles(const char *text, struct position *position)
{
    for (;;) {
        unsigned long matches;
        if (!read_number(&text, &matches)) {
            return PROBLEM_NOT_PILES;
        }
        if (matches > MAX_MATCHES) {
            return PROBLEM_PILE_TOO_LARGE;
        }
        if (position->piles == MAX_PILES) {
            return PROBLEM_TOO_MANY_PILES;
        }
        position->matches[position->piles++] = (uint8_t)matches;
        if (!skip_dash(&text)) {
            text = skip_comma(text);
            if (*text == '\0') {
                return PROBLEM_NONE;
            }
        }
    }
}

enum problem notation_read_takes(const char *text, struct rules *rules)
{
    bool is_any = strcasecmp(text, "any") == 0;
    rules_init(rules, rules->ending, is_any ? MAX_TAKE : 0);
    if (is_any) {
        return PROBLEM_NONE;
    }
    do {
        unsigned long from;
        if (!read_number(&text, &from)) {
            return PROBLEM_NOT_TAKES;
        }
        unsigned long to = from;
        if (skip_dash(&text) && (!read_number(&text, &to) || to < from)) {
            return PROBLEM_NOT_TAKES;
        }
        if (from == 0 || to > MAX_TAKE) {
            return PROBLEM_TAKE_OUT_OF_RANGE;
        }
        for (; from <= to; from++) {
            rules_add_take(rules, (uint8_t)from);
        }
        text = skip_comma(text);
    } while (*text != '\0');
    return PROBLEM_NONE;
}

enum problem notation_read_ending(const char *text, struct rules *rules)
{
    if (strcasecmp(text, "misere") == 0 || strcasecmp(text, "misère") == 0) {
        rules->ending = ENDING_MISERE;
    } else if (strcasecmp(text, "normal") == 0) {
        rules->ending = ENDING_NORMAL;
    } else {
        return PROBLEM_NOT_AN_ENDING;
    }
    return PROBLEM_NONE;
}
