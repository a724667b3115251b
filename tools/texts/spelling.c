#include "texts/spelling.h"

#include <string.h>

static const struct {
    const char *letter;
    const char *plain;
} accents[] = {{"à", "a'"}, {"è", "e'"}, {"é", "e'"}, {"ì", "i'"},
               {"ò", "o'"}, {"ù", "u'"}, {"È", "E'"}, {"’", "'"}};

enum { ACCENT_COUNT = sizeof accents / sizeof *accents };

const char *spell(char *out, const char *text)
{
    while (*text != '\0') {
        // What both of the LCD's ROMs share.
        if (*text >= ' ' && *text <= '}' && *text != '\\') {
            *out++ = *text++;
            continue;
        }
        int i = 0;
        while (strncmp(text, accents[i].letter, strlen(accents[i].letter)) !=
               0) {
            if (++i == ACCENT_COUNT) {
                return text;
            }
        }
        out = stpcpy(out, accents[i].plain);
        text += strlen(accents[i].letter);
    }
    *out = '\0';
    return NULL;
}
