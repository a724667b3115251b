// Texts, which the build packs by byte pairs into one block of flash. A text
// may hold one of these, which stand for its value:
//
//   #  as a number
//   @  as a set of takes, such as 1-3 or 1,3,4; see rules_take_set()
#pragma once

#include <stdint.h>

#include "../base/compiler.h"
#include "../game/lesson.h"
#include "device.h"

enum PACKED text {
#define TEXT(name, cells, largest_value, displays) TEXT_##name,
#include DEF_FILE(texts)
#undef TEXT
    TEXT_LESSON_TITLES,
    TEXT_GAME_TITLES =
        TEXT_LESSON_TITLES + LESSON_COUNT, // by line of games.def
};

// The block has a section for the console, and then one for each language.
enum { TEXT_CONSOLE_SECTION, TEXT_FIRST_LANGUAGE_SECTION };

enum {
    TEXT_TAKES_MAX = 23,   // "1,2,4,5,7,8,10,11,13,14"
    TEXT_DEEPEST_PAIR = 6, // pairs within pairs
    TEXT_DISPLAY_MAX = 34, // any text of a display, with its value
};

// Writes without a terminator, and returns where the text ends.
char *text_write(char *out, uint8_t section, uint8_t text, uint16_t value);

// A lesson's pages are texts in a row, with a newline between two lines.
uint8_t text_first_page(uint8_t language, uint8_t lesson);

static inline uint8_t text_lesson_pages(uint8_t language, uint8_t lesson)
{
    return device_has_words ? text_first_page(language, lesson + 1) -
                                  text_first_page(language, lesson)
                            : 0;
}

// Written by the build. A section is a row of texts, each its length and its
// codes. The first codes are letters, and each of the rest two earlier codes.
enum { TEXT_RUN = 32 }; // texts, from one address to the next
extern const ROM uint8_t *const ROM text_runs[][256 / TEXT_RUN];
extern const ROM char text_letters[];
extern const ROM uint8_t text_pairs[][2];
extern const uint8_t text_letter_count;
extern const ROM uint8_t text_first_pages[][LESSON_COUNT + 1];
