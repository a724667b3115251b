// Texts, which the build packs by byte pairs into one block of flash. A text
// may hold one of these, which stand for its value:
//
//   #  as a number
//   @  as a set of takes, such as 1-3 or 1,3,4; see rules_take_set()
#pragma once

#include <stdint.h>

#include "../base/compiler.h"
#include "../base/languages.h"
#include "../base/pick.h"
#include "../game/lesson.h"
#include "device.h"

enum PACKED text {
#define TEXT(name, cells, largest_value, displays) TEXT_##name,
#include DEF_FILE(texts)
#undef TEXT
    TEXT_FIRST_ITEM,
    TEXT_BEFORE_ITEMS = TEXT_FIRST_ITEM - 1,
#define ITEM(NAME, ...) TEXT_##NAME,
#include "each_item.h"
    TEXT_FIRST_PAGE,
    TEXT_BEFORE_PAGES = TEXT_FIRST_PAGE - 1,
#define PAGE(name, ...) TEXT_PAGE_##name,
#include "../game/each_lesson.h"
    TEXT_LESSON_TITLES,
    TEXT_GAME_TITLES =
        TEXT_LESSON_TITLES + LESSON_COUNT, // by line of games.def
};

// The build makes these runs from the same lists as their numbers.
static inline enum text text_of_item(uint8_t item)
{
    return TEXT_FIRST_ITEM + item;
}

static inline enum text text_of_lesson(uint8_t lesson)
{
    return TEXT_LESSON_TITLES + lesson;
}

static inline enum text text_of_game(uint8_t line)
{
    return TEXT_GAME_TITLES + line;
}

// The block has a section for the console, and then one for each language.
enum { TEXT_CONSOLE_SECTION, TEXT_FIRST_LANGUAGE_SECTION };

enum {
    TEXT_TAKES_MAX = 23,   // "1,2,4,5,7,8,10,11,13,14"
    TEXT_DEEPEST_PAIR = 6, // pairs within pairs
    TEXT_DISPLAY_MAX = 56, // any text of a display, with its value
};

// Writes without a terminator, and returns where the text ends. A page has a
// newline between its two lines.
char *text_write(char *out, uint8_t section, uint8_t text, uint16_t value);

// Written by the build. A section is a row of texts, in codes. The first codes
// are letters, and each of the rest two other codes. From text_first_final on,
// a code ends its text; the last of all is that end by itself.
enum { TEXT_RUN = 32 }; // texts, from one address to the next
enum { TEXT_END = 0xFF };
extern const uint8_t text_first_final;
extern const ROM uint8_t *const ROM text_runs[][256 / TEXT_RUN];
extern const ROM char text_letters[];
extern const ROM uint8_t text_pairs[][2];
extern const uint8_t text_letter_count;
