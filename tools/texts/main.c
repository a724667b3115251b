// make-texts FOLDER LANGUAGES TAGS KNOWN_TAGS: writes, as C, the packed texts
// that a board with these tags needs, from the language files in FOLDER. The
// last three are lists of words. A text that is missing, too long or cannot be
// shown stops it.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rom.h"
#include "console/output.h"
#include "texts/language.h"
#include "texts/packer.h"
#include "texts/spelling.h"

enum { MOST_LANGUAGES = 12, CODE_LETTERS = 2 };

// Where the console lists the languages.
#define LANGUAGES "%s"
static const char *const console_texts[] = {
#define SAY(name, text) text,
#include "console/texts.def"
#undef SAY
};

static const char *tags;
static struct language languages[MOST_LANGUAGES];
static int count;

static int displays_of_board(void)
{
    return (has_word(tags, "lcd") ? ON_LCD : 0) |
           (has_word(tags, "pixels") ? ON_PIXELS : 0) |
           (has_word(tags, "caption") ? ON_CAPTION : 0) |
           (has_word(tags, "matrix") ? ON_MATRIX : 0) |
           (has_word(tags, "key-ladder") ? ON_LADDER : 0) |
           (has_word(tags, "battery") && !has_word(tags, "leds") ? ON_BATTERY
                                                                 : 0);
}

static void read_languages(const char *folder, char *codes,
                           const char *known_tags)
{
    for (const char *code = strtok(codes, " ,"); code != nullptr;
         code = strtok(nullptr, " ,")) {
        if (strlen(code) != CODE_LETTERS ||
            strspn(code, "abcdefghijklmnopqrstuvwxyz") != CODE_LETTERS) {
            errx(EXIT_FAILURE,
                 "LANGUAGES: '%s' is not a code of two small letters, such as "
                 "en",
                 code);
        }
        for (int i = 0; i < count; i++) {
            if (strcmp(languages[i].file.code, code) == 0) {
                errx(EXIT_FAILURE, "LANGUAGES names %s twice", code);
            }
        }
        if (count == MOST_LANGUAGES) {
            errx(EXIT_FAILURE, "LANGUAGES names more than %d", MOST_LANGUAGES);
        }
        language_file_read(&languages[count++].file, folder, code, known_tags);
    }
    if (count == 0) {
        errx(EXIT_FAILURE, "LANGUAGES names no language");
    }
}

// A warning about a part takes no room on a board without it.
static bool can_be_said(size_t text)
{
    switch (text) {
    case SAY_NO_BACKPACK:
    case SAY_NOT_AN_LCD:
        return has_word(tags, "lcd-i2c");
    case SAY_NO_OLED:
        return has_word(tags, "oled-i2c");
    case SAY_BUS_STUCK:
        return has_word(tags, "i2c");
    case SAY_GAME_TOO_LARGE:
        return has_word(tags, "matrix") || has_word(tags, "leds");
    case SAY_REFUSED_HELP:
        return has_word(tags, "caption");
    case SAY_BATTERY_LOW:
        return has_word(tags, "battery");
    default:
        return true;
    }
}

static void add_console(void)
{
    for (size_t i = 0; i < COUNT_OF(console_texts); i++) {
        char text[UINT8_MAX];
        char *end = strstr(strcpy(text, console_texts[i]), LANGUAGES);
        for (int language = 0; end != nullptr && language < count; language++) {
            end += sprintf(end, "%s%s", language > 0 ? "|" : "",
                           languages[language].file.code);
        }
        packer_add(can_be_said(i) ? text : "");
    }
}

static void print_languages(void)
{
    printf("const uint8_t language_count = %d;\n", count);
    printf("const ROM uint16_t language_codes[] = {");
    for (int i = 0; i < count; i++) {
        const char *code = languages[i].file.code;
        printf("LANGUAGE_CODE('%c', '%c'), ", code[0], code[1]);
    }
    puts("};");
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        errx(EXIT_FAILURE,
             "usage: make-texts FOLDER LANGUAGES TAGS KNOWN_TAGS");
    }
    tags = argv[3];
    read_languages(argv[1], argv[2], argv[4]);
    bool has_console = has_word(tags, "console");
    packer_begin_section();
    if (has_console) {
        add_console();
    }
    for (int i = 0; i < count; i++) {
        languages[i].tags = tags;
        languages[i].readers =
            displays_of_board() | (has_console && i == 0 ? ON_CONSOLE : 0);
        if (languages[i].readers != 0) {
            language_add(&languages[i]);
        }
    }
    puts("// Written by make-texts.\n#include \"view/text.h\"\n");
    print_languages();
    if (displays_of_board() & (ON_PIXELS | ON_CAPTION)) {
        spelling_print_accents();
    }
    packer_print();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
