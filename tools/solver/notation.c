#include "solver/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static_assert(MAX_PILES == 16 && MAX_MATCHES == 255 && MAX_TAKE == 255,
              "the messages below state these limits");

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
    return *text == ',' ? skip_blanks(text + 1) : text;
}

const char *notation_read_piles(const char *text, struct position *position)
{
    for (;;) {
        unsigned long matches;
        if (!read_number(&text, &matches)) {
            return "piles are whole numbers from 0, such as 3,3,3";
        }
        if (matches > MAX_MATCHES) {
            return "a pile holds at most 255 matches";
        }
        if (position->piles == MAX_PILES) {
            return "there can be at most 16 piles";
        }
        position->matches[position->piles++] = (uint8_t)matches;
        if (!skip_dash(&text)) {
            text = skip_comma(text);
            if (*text == '\0') {
                return nullptr;
            }
        }
    }
}

const char *notation_read_takes(const char *text, struct rules *rules)
{
    static const char not_a_list[] =
        "takes are 'any', or numbers and ranges such as 1-3 or 1,3,4";
    bool is_any = strcasecmp(text, "any") == 0;
    rules_init(rules, rules->ending, is_any ? MAX_TAKE : 0);
    if (is_any) {
        return nullptr;
    }
    do {
        unsigned long from;
        if (!read_number(&text, &from)) {
            return not_a_list;
        }
        unsigned long to = from;
        if (skip_dash(&text) && (!read_number(&text, &to) || to < from)) {
            return not_a_list;
        }
        if (from == 0 || to > MAX_TAKE) {
            return "a move takes from 1 to 255 matches";
        }
        for (; from <= to; from++) {
            rules_add_take(rules, (uint8_t)from);
        }
        text = skip_comma(text);
    } while (*text != '\0');
    return nullptr;
}

const char *notation_read_ending(const char *text, struct rules *rules)
{
    if (strcasecmp(text, "misere") == 0 || strcasecmp(text, "misère") == 0) {
        rules->ending = ENDING_MISERE;
    } else if (strcasecmp(text, "normal") == 0) {
        rules->ending = ENDING_NORMAL;
    } else {
        return "the ending is misere or normal";
    }
    return nullptr;
}
