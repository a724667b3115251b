// make-texts FOLDER PART...: writes, as C, the packed texts that a board with
// these parts needs, from the language files in FOLDER. A text that is missing,
// too long or cannot be shown stops it.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "console/output.h"
#include "texts/language_file.h"
#include "texts/packer.h"
#include "texts/spelling.h"
#include "view/text.h"

enum {
    ON_LCD = 1,
    ON_MATRIX = 2,
    ON_LADDER = 4,
    ON_CONSOLE = 8, // it borrows from the first language
    ON_PIXELS = 16,
    ON_CAPTION = 32, // the page's, which words any display
    ON_LINES = ON_LCD | ON_PIXELS | ON_CAPTION,
    ON_ALL = ON_LINES | ON_MATRIX,
    ON_ANY = ON_ALL | ON_CONSOLE,
};
enum {
    TITLE_CELLS = 15,
    LINE_CELLS = 16,
    MORE_CELLS_ON_PIXELS = 6,
    LONGEST_LINE = 1024
};

struct slot {
    const char *name;
    int cells;
    int largest_value;
    int displays;
};

static const struct slot slots[] = {
#define TEXT(name, cells, largest, displays) {#name, cells, largest, displays},
#include "view/texts.def"
#undef TEXT
};

static const char *const games[] = {
#define GAME(name, start, ending, takes) #name,
#include GAMES_FILE
#undef GAME
};

static const char *const lesson_names[] = {
#define LESSON(name, ...) #name,
#include "lessons.def"
#undef LESSON
};

static const char *const languages[] = {
#define LANGUAGE(code) #code,
#include "view/languages.def"
#undef LANGUAGE
};

// "en|it|", and so one bar too many.
static char language_choices[] =
#define LANGUAGE(code) #code "|"
#include "view/languages.def"
#undef LANGUAGE
    ;

#define LANGUAGES "%s"
static const char *const console_texts[] = {
#define SAY(name, text) text,
#include "console/texts.def"
#undef SAY
};

static char **parts;
static int readers; // of the language that is being added
static int first_pages[COUNT_OF(languages)][LESSON_COUNT + 1];

static int displays_of_board(void)
{
    bool has_lcd =
        parts_include(parts, "lcd-parallel") || parts_include(parts, "lcd-i2c");
    return (has_lcd ? ON_LCD : 0) |
           (parts_include(parts, "pixels") ? ON_PIXELS : 0) |
           (parts_include(parts, "caption") ? ON_CAPTION : 0) |
           (parts_include(parts, "matrix") ? ON_MATRIX : 0) |
           (parts_include(parts, "key-ladder") ? ON_LADDER : 0);
}

// A set of takes is counted as "1-10".
static int cells_of(const char *text, int largest_value)
{
    int cells = 0;
    for (; *text != '\0'; text++) {
        cells += *text == '#'   ? snprintf(nullptr, 0, "%d", largest_value)
                 : *text == '@' ? 4
                                : 1;
    }
    return cells;
}

// Spells one line of an entry into `out`, and checks that it fits.
static void spell_line(char *out, const char *text, const char *path, int line,
                       struct slot slot)
{
    const char *stranger = spell(out, text, readers & ON_PIXELS);
    if (stranger != nullptr) {
        errx(EXIT_FAILURE, "%s:%d: %s: a display cannot show the start of '%s'",
             path, line, slot.name, stranger);
    }
    int cells = cells_of(out, slot.largest_value);
    if (cells > slot.cells) {
        errx(EXIT_FAILURE, "%s:%d: %s takes %d cells, and has room for %d",
             path, line, slot.name, cells, slot.cells);
    }
}

static const struct entry *require(struct language_file *file, const char *name)
{
    const struct entry *entry = language_file_find(file, name, parts);
    if (entry == nullptr) {
        errx(EXIT_FAILURE, "%s: the text %s is missing", file->path, name);
    }
    return entry;
}

static void add_text(struct language_file *file, struct slot slot)
{
    const struct entry *entry = require(file, slot.name);
    char spelt[LONGEST_LINE];
    if (entry->part != nullptr && (readers & ON_PIXELS)) {
        slot.cells += MORE_CELLS_ON_PIXELS;
    }
    spell_line(spelt, entry->text, file->path, entry->line, slot);
    packer_add((slot.displays & readers) ? spelt : "");
}

static void add_page(const struct language_file *file, const struct entry *page)
{
    struct slot slot = {page->name, LINE_CELLS, 0, 0};
    char spelt[LONGEST_LINE] = "";
    char *lower = page->text;
    const char *upper = strsep(&lower, "|");
    spell_line(spelt, upper, file->path, page->line, slot);
    if (lower != nullptr) {
        strcat(spelt, (readers & (ON_LCD | ON_PIXELS)) ? "\n" : " ");
        spell_line(strchr(spelt, '\0'), lower, file->path, page->line, slot);
    }
    packer_add(spelt);
}

static const char *named(const char *kind, const char *name)
{
    static char joined[LONGEST_LINE];
    snprintf(joined, sizeof joined, "%s.%s", kind, name);
    return joined;
}

static void add_pages(struct language_file *file, int *first_page)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        const char *name =
            require(file, named("page", lesson_names[lesson]))->name;
        first_page[lesson] = packer_section_length();
        for (const struct entry *it = file->entries;
             it < file->entries + file->count; it++) {
            if (strcmp(it->name, name) == 0) {
                add_page(file, it);
            }
        }
    }
    first_page[LESSON_COUNT] = packer_section_length();
    if (first_page[LESSON_COUNT] > UINT8_MAX) {
        errx(EXIT_FAILURE, "%s: more than %d texts and pages", file->path,
             UINT8_MAX);
    }
}

static void add_language(const char *folder, size_t language)
{
    static struct language_file files[COUNT_OF(languages)];
    struct language_file *file = &files[language];
    language_file_read(file, folder, languages[language]);
    packer_begin_section();
    for (size_t i = 0; i < COUNT_OF(slots); i++) {
        add_text(file, slots[i]);
    }
    for (int i = 0; i < LESSON_COUNT; i++) {
        add_text(file, (struct slot){named("lesson", lesson_names[i]),
                                     TITLE_CELLS, 0, ON_ANY});
    }
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *name = named("game", games[i]);
        if (language_file_find(file, name, parts) != nullptr) {
            add_text(file, (struct slot){name, TITLE_CELLS, 0, ON_ALL});
        } else {
            packer_add((readers & ON_ALL) ? games[i] : "");
        }
    }
    add_pages(file, first_pages[language]);
    language_file_check_names(file);
}

static void print_first_pages(void)
{
    puts("const ROM uint8_t text_first_pages[][LESSON_COUNT + 1] = {");
    for (size_t language = 0; language < COUNT_OF(languages); language++) {
        printf("    {");
        for (int lesson = 0; lesson <= LESSON_COUNT; lesson++) {
            printf("%d, ", first_pages[language][lesson]);
        }
        puts("},");
    }
    puts("};");
}

// A warning about a part takes no room on a board without it.
static bool can_be_said(size_t text)
{
    if (text >= SAY_NO_BACKPACK && text <= SAY_BUS_STUCK) {
        return parts_include(parts, "i2c");
    }
    return text != SAY_BATTERY_LOW || parts_include(parts, "battery");
}

static void add_console(void)
{
    language_choices[strlen(language_choices) - 1] = '\0';
    packer_begin_section();
    for (size_t i = 0; i < COUNT_OF(console_texts); i++) {
        char text[LONGEST_LINE];
        const char *mark = strstr(strcpy(text, console_texts[i]), LANGUAGES);
        if (mark != nullptr) {
            strcpy(text + (mark - text), language_choices);
        }
        packer_add(can_be_said(i) ? text : "");
    }
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        errx(EXIT_FAILURE, "usage: make-texts FOLDER PART...");
    }
    parts = argv + 2;
    bool has_console = !parts_include(parts, "no-console");
    if (has_console) {
        add_console();
    } else {
        packer_begin_section();
    }
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        readers =
            displays_of_board() | (has_console && i == 0 ? ON_CONSOLE : 0);
        if (readers != 0) {
            add_language(argv[1], i);
        }
    }
    puts("// Written by make-texts.\n#include \"session/settings.h\"\n"
         "#include \"view/text.h\"\n");
    printf("const uint8_t language_count = %zu;\n", COUNT_OF(languages));
    printf("const ROM uint16_t language_codes[] = {");
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        printf("LANGUAGE_CODE('%c', '%c'), ", languages[i][0], languages[i][1]);
    }
    puts("};");
    print_first_pages();
    packer_print();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
