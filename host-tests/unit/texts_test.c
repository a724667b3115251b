// The packed texts, and what make-texts refuses.
#include <stdio.h>

#include "support/shell.h"
#include "unit/native.h"

#define LANGUAGES "firmware/view/languages"

static const char *text_of(int section, int text, uint16_t value)
{
    static char written[2 * TEXT_DISPLAY_MAX];
    *text_write(written, (uint8_t)section, (uint8_t)text, value) = '\0';
    return written;
}

static void each_text_unpacks_to_its_line_of_the_file(void **)
{
    static const char *const names[] = {
#define TEXT(name, cells, largest_value, displays) #name,
#include "view/texts.def"
#undef TEXT
#define ITEM(NAME, ...) #NAME,
#include "view/each_item.h"
    };
    int compared = 0;
    for (size_t text = 0; text < COUNT_OF(names); text++) {
        const char *written =
            text_of(TEXT_FIRST_LANGUAGE_SECTION, (int)text, 2);
        if (written[0] != '\0') {
            assert_string_equal(written,
                                shell("sed -n 's/^%s  *//p' " LANGUAGES
                                      "/en.txt | tr -d '\\n' | sed 's/#/2/; "
                                      "s/@/1/; s/←/</; s/→/>/'",
                                      names[text])
                                    .output);
            compared++;
        }
    }
    assert_true(compared > 80);
}

// Read back as a list of numbers and ranges, each set must be itself.
static void every_set_of_takes_is_written_and_fits(void **)
{
    for (unsigned takes = 2; takes <= 0xFFFE; takes += 2) {
        const char *text = text_of(TEXT_FIRST_LANGUAGE_SECTION + 1, TEXT_ADDS,
                                   (uint16_t)takes);
        assert_true(strlen(text) <= TEXT_DISPLAY_MAX);
        unsigned read = 0;
        int from, to, used;
        for (text = strchr(text, ' ');
             sscanf(text + 1, "%d%n", &from, &used) == 1;) {
            text += used + 1;
            to = from;
            if (sscanf(text, "-%d%n", &to, &used) == 1) {
                text += used;
                assert_true(to > from + 1);
            }
            read |= (2U << to) - (1U << from);
            if (*text == '\0') {
                break;
            }
        }
        assert_int_equal(read, takes);
    }
}

static void a_bad_language_file_stops_the_build(void **)
{
    static const char *const cases[][2] = {
        {"d", "it.txt: the text YOUR_TURN is missing"},
        {"/^UNDO /d", "the text UNDO is missing"},
        {"s/^UNDO .*/UNDO/", "UNDO has no text"},
        {"s/^UNDO .*/UNDO Torna indietro!!/",
         "takes 16 cells, and has room for 15"},
        {"s/^UNDO .*/UNDO Torna più a sud/", "takes 16 cells"},
        {"s/^WINS .*/WINS Partite vinte #/", "takes 18 cells"},
        {"s/^UNDO .*/UNDO Wróć/", "cannot show the start of 'ć'"},
        {"1a UNDO Torna", ": UNDO: line 2 has this name already"},
        {"1a UNDO@oled Torna", "it.txt:2: UNDO: there is no tag 'oled'"},
        {"1a game.nim Nim", "it.txt:2: game.nim: games.def has no such game"},
        {"s/^WINS .*/WINS Vinte/", "WINS: it needs one # for its number"},
        {"s/^page.big .*/page.big a|b|c/", "page.big: a page is two lines"},
        {"s/^UNDO .*/UNDO a~b/", "cannot show the start of '~b'"},
        {"$a UNDOO Annulla", "UNDOO: there is no text of this name"},
        {"s/$/ \\r/", "text_runs"}, // as Windows saves it
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct outcome outcome =
            shell("d=$(mktemp -d); cp " LANGUAGES
                  "/* $d; sed -i '%s' $d/it.txt; " BUILD_FOLDER
                  "/unit/make-texts $d 'en it' lcd 'pixels arduboy "
                  "key-ladder'; s=$?; rm -r $d; exit $s",
                  cases[i][0]);
        assert_contains(outcome.output, cases[i][1]);
        assert_int_equal(outcome.status, i + 1 < COUNT_OF(cases));
    }
}

static void the_display_speaks_italian_and_the_console_english(void **)
{
    ask("language it");
    assert_contains(lcd(), "Prendi 1      X|");
    assert_contains(ask("show"), "your turn");
    ask("game pyramid");
    open_menu_at(ITEM_GAME);
    press("S");
    assert_contains(lcd(), ">Piramide");
    press("DDDD"); // a maker's game, with no title
    assert_contains(lcd(), ">test134");
}

SUITE(texts, TEST(each_text_unpacks_to_its_line_of_the_file),
      TEST(every_set_of_takes_is_written_and_fits),
      TEST(a_bad_language_file_stops_the_build),
      TEST(the_display_speaks_italian_and_the_console_english))
