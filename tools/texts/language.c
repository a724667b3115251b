#include "texts/language.h"

#include <err.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rom.h"
#include "texts/packer.h"
#include "texts/spelling.h"

enum {
    TITLE_CELLS = 15,
    PAGE_CELLS_ON_PIXELS = 27,
    LINE_CELLS = 16,
    MORE_CELLS_ON_PIXELS = 6,
    LONGEST_LINE = 1024
};
enum { A_SET = -1, SET_CELLS = sizeof "1-10" - 1 };

struct slot {
    const char *name;
    int cells;
    int largest_value;
    int readers;
    bool is_page; // of two lines
};

// In the order of enum text.
static const struct slot slots[] = {
#define TEXT(name, cells, largest, readers)                                    \
    {#name, cells, largest, readers, false},
#include "view/texts.def"
#undef TEXT
#define ITEM(NAME, ...) {#NAME, TITLE_CELLS, 0, ON_ALL, false},
#include "view/each_item.h"
#define PAGE(name, ...) {"page." #name, LINE_CELLS, 0, ON_ANY, true},
#include "game/each_lesson.h"
#define LESSON(name, ...) {"lesson." #name, TITLE_CELLS, 0, ON_ANY, false},
#include "game/each_lesson.h"
};

#define GAME(name, start, ending, takes) "game." #name,
static const char *const games[] = {
#include GAMES_FILE
};
// Their titles may stay when another file gives the games.
static const char *const usual_games[] = {
#include "games.def"
};
#undef GAME

static int count_of(const char *text, char mark)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == mark;
    }
    return count;
}

// Spells one line of an entry into `out`, and checks that it fits.
static void spell_line(const struct language *language, char *out,
                       const char *text, const struct entry *entry,
                       struct slot slot)
{
    const struct language_file *file = &language->file;
    const char *stranger =
        spell(out, text, file->code, language->readers & ON_PIXELS);
    if (stranger != nullptr) {
        language_file_refuse(
            file, entry, "a display cannot show the start of '%s'", stranger);
    }
    int value_cells = slot.largest_value == A_SET
                          ? SET_CELLS
                          : snprintf(nullptr, 0, "%d", slot.largest_value);
    int cells =
        (int)strlen(out) + (slot.largest_value != 0 ? value_cells - 1 : 0);
    if (cells > slot.cells) {
        language_file_refuse(file, entry,
                             "'%s' takes %d cells, and has room for %d", text,
                             cells, slot.cells);
    }
}

static void check_marks(const struct language_file *file,
                        const struct entry *entry, struct slot slot)
{
    if (count_of(entry->text, '#') != (slot.largest_value > 0)) {
        language_file_refuse(file, entry,
                             slot.largest_value > 0
                                 ? "it needs one # for its number"
                                 : "it has no number for a #");
    }
    if (count_of(entry->text, '@') != (slot.largest_value == A_SET)) {
        language_file_refuse(file, entry,
                             slot.largest_value == A_SET
                                 ? "it needs one @ for the takes"
                                 : "it has no takes for an @");
    }
    if (count_of(entry->text, '|') != slot.is_page) {
        language_file_refuse(file, entry,
                             slot.is_page
                                 ? "a page is two lines, parted by one bar"
                                 : "only a page has a bar");
    }
}

static const struct entry *require(struct language *language, const char *name)
{
    const struct entry *entry =
        language_file_find(&language->file, name, language->tags);
    if (entry == nullptr) {
        errx(EXIT_FAILURE, "%s: the text %s is missing", language->file.path,
             name);
    }
    return entry;
}

static void add_text(struct language *language, struct slot slot)
{
    const struct entry *entry = require(language, slot.name);
    char spelt[LONGEST_LINE] = "";
    check_marks(&language->file, entry, slot);
    if (entry->tag != nullptr && (language->readers & ON_PIXELS)) {
        slot.cells = slot.is_page ? PAGE_CELLS_ON_PIXELS
                                  : slot.cells + MORE_CELLS_ON_PIXELS;
    }
    if (slot.readers & language->readers) {
        char *lower = entry->text;
        spell_line(language, spelt, strsep(&lower, "|"), entry, slot);
        if (lower != nullptr) {
            strcat(spelt,
                   (language->readers & (ON_LCD | ON_PIXELS)) ? "\n" : " ");
            spell_line(language, strchr(spelt, '\0'), lower, entry, slot);
        }
    }
    packer_add(spelt);
}

// A game that has no title goes by its name.
static void add_game_titles(struct language *language)
{
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (language_file_find(&language->file, games[i], language->tags) !=
            nullptr) {
            add_text(language,
                     (struct slot){games[i], TITLE_CELLS, 0, ON_ALL, false});
        } else {
            packer_add((language->readers & ON_ALL) ? strchr(games[i], '.') + 1
                                                    : "");
        }
    }
    for (size_t i = 0; i < COUNT_OF(usual_games); i++) {
        language_file_find(&language->file, usual_games[i], "");
    }
}

void language_add(struct language *language)
{
    packer_begin_section();
    for (size_t i = 0; i < COUNT_OF(slots); i++) {
        add_text(language, slots[i]);
    }
    add_game_titles(language);
    if (packer_section_length() > UINT8_MAX) {
        errx(EXIT_FAILURE, "%s: more than %d texts", language->file.path,
             UINT8_MAX);
    }
    language_file_check_names(&language->file);
}
