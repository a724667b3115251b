#include "texts/spelling.h"

#include <string.h>

#include "display/pixel_font.h"

static const char *const accents[] = {PIXEL_FONT_ACCENTS};
static const char vowels[] = "aeeiouE";
static const char curly_apostrophe[] = "’";

static_assert(COUNT_OF(accents) + 1 == sizeof vowels, "a vowel for each");

static bool skip(const char **text, const char *letter)
{
    bool is_there = strncmp(*text, letter, strlen(letter)) == 0;
    *text += is_there ? strlen(letter) : 0;
    return is_there;
}

const char *spell(char *out, const char *text, bool has_accents)
{
    while (*text != '\0') {
        // What both of the LCD's ROMs share.
        if (*text >= ' ' && *text <= '}' && *text != '\\') {
            *out++ = *text++;
            continue;
        }
        if (skip(&text, curly_apostrophe)) {
            *out++ = '\'';
            continue;
        }
        size_t i = 0;
        while (!skip(&text, accents[i])) {
            if (++i == COUNT_OF(accents)) {
                return text;
            }
        }
        *out++ = has_accents ? (char)(PIXEL_FONT_FIRST_ACCENT + i) : vowels[i];
        if (!has_accents) {
            *out++ = '\'';
        }
    }
    *out = '\0';
    return nullptr;
}
