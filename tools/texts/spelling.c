#include "texts/spelling.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/rom.h"
#include "display/bitmap.h"
#include "display/pixel_font.h"

enum mark {
    GRAVE,
    ACUTE,
    CIRCUMFLEX,
    DIAERESIS,
    TILDE,
    CEDILLA,
    // These are whole letters.
    SHARP_S,
    TURNED_QUESTION,
    TURNED_EXCLAMATION,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    NOT_DRAWN,
};

// clang-format off
static const uint8_t marks[][PIXEL_FONT_WIDTH] = {
    [GRAVE] = BITMAP_5(0b01000, 0b00100, 0, 0, 0, 0, 0, 0),
    [ACUTE] = BITMAP_5(0b00100, 0b01000, 0, 0, 0, 0, 0, 0),
    [CIRCUMFLEX] = BITMAP_5(0b01100, 0b10010, 0, 0, 0, 0, 0, 0),
    [DIAERESIS] = BITMAP_5(0b10010, 0, 0, 0, 0, 0, 0, 0),
    [TILDE] = BITMAP_5(0b11110, 0, 0, 0, 0, 0, 0, 0),
    [CEDILLA] = BITMAP_5(0, 0, 0, 0, 0, 0, 0, 0b01000),
    [SHARP_S] = BITMAP_5(0b01100, 0b10010, 0b10010, 0b10100, 0b10010, 0b10010, 0b10100, 0),
    [TURNED_QUESTION] = BITMAP_5(0, 0b00100, 0, 0b00100, 0b01000, 0b10000, 0b10010, 0b01100),
    [TURNED_EXCLAMATION] = BITMAP_5(0, 0b10000, 0, 0b10000, 0b10000, 0b10000, 0b10000, 0b10000),
    [LEFT] = BITMAP_5(0, 0b00100, 0b01000, 0b11111, 0b01000, 0b00100, 0, 0),
    [RIGHT] = BITMAP_5(0, 0b00100, 0b00010, 0b11111, 0b00010, 0b00100, 0, 0),
    [UP] = BITMAP_5(0b00100, 0b01110, 0b10101, 0b00100, 0b00100, 0b00100, 0b00100, 0),
    [DOWN] = BITMAP_5(0b00100, 0b00100, 0b00100, 0b00100, 0b10101, 0b01110, 0b00100, 0),
};

static const struct letter {
    const char *utf8;
    const char *plain;
    enum mark mark;
} letters[] = {
    {"à", "a", GRAVE}, {"è", "e", GRAVE}, {"ì", "i", GRAVE}, {"ò", "o", GRAVE}, {"ù", "u", GRAVE},
    {"À", "A", GRAVE}, {"È", "E", GRAVE}, {"Ì", "I", GRAVE}, {"Ò", "O", GRAVE}, {"Ù", "U", GRAVE},
    {"á", "a", ACUTE}, {"é", "e", ACUTE}, {"í", "i", ACUTE}, {"ó", "o", ACUTE}, {"ú", "u", ACUTE},
    {"Á", "A", ACUTE}, {"É", "E", ACUTE}, {"Í", "I", ACUTE}, {"Ó", "O", ACUTE}, {"Ú", "U", ACUTE},
    {"â", "a", CIRCUMFLEX}, {"ê", "e", CIRCUMFLEX}, {"î", "i", CIRCUMFLEX}, {"ô", "o", CIRCUMFLEX}, {"û", "u", CIRCUMFLEX},
    {"Â", "A", CIRCUMFLEX}, {"Ê", "E", CIRCUMFLEX}, {"Î", "I", CIRCUMFLEX}, {"Ô", "O", CIRCUMFLEX}, {"Û", "U", CIRCUMFLEX},
    {"ä", "a", DIAERESIS}, {"ë", "e", DIAERESIS}, {"ï", "i", DIAERESIS}, {"ö", "o", DIAERESIS}, {"ü", "u", DIAERESIS}, {"ÿ", "y", DIAERESIS},
    {"Ä", "A", DIAERESIS}, {"Ë", "E", DIAERESIS}, {"Ï", "I", DIAERESIS}, {"Ö", "O", DIAERESIS}, {"Ü", "U", DIAERESIS},
    {"ã", "a", TILDE}, {"ñ", "n", TILDE}, {"õ", "o", TILDE}, {"Ã", "A", TILDE}, {"Ñ", "N", TILDE}, {"Õ", "O", TILDE},
    {"ç", "c", CEDILLA}, {"Ç", "C", CEDILLA},
    {"ß", "ss", SHARP_S}, {"¿", "", TURNED_QUESTION}, {"¡", "", TURNED_EXCLAMATION},
    {"←", "<", LEFT}, {"→", ">", RIGHT}, {"↑", "^", UP}, {"↓", "v", DOWN},
    {"œ", "oe", NOT_DRAWN}, {"Œ", "Oe", NOT_DRAWN}, {"æ", "ae", NOT_DRAWN},
    {"’", "'", NOT_DRAWN}, {"‘", "'", NOT_DRAWN}, {"…", "...", NOT_DRAWN}, {"–", "-", NOT_DRAWN},
    {"«", "\"", NOT_DRAWN}, {"»", "\"", NOT_DRAWN}, {"„", "\"", NOT_DRAWN},
    {"“", "\"", NOT_DRAWN}, {"”", "\"", NOT_DRAWN},
    {"\u00A0", " ", NOT_DRAWN}, {"\u202F", " ", NOT_DRAWN},
};
// clang-format on

static const struct letter *drawn[COUNT_OF(letters)];
static int drawn_count;

static char code_of(const struct letter *letter)
{
    int index = 0;
    while (index < drawn_count && drawn[index] != letter) {
        index++;
    }
    drawn[index] = letter;
    drawn_count += index == drawn_count;
    return (char)(PIXEL_FONT_FIRST_ACCENT + index);
}

static const char *in_place_of_mark(enum mark mark, const char *language)
{
    if (strcmp(language, "it") == 0 && mark <= ACUTE) {
        return "'";
    }
    return strcmp(language, "de") == 0 && mark == DIAERESIS ? "e" : "";
}

const char *spell(char *out, const char *text, const char *language,
                  bool can_draw)
{
    while (*text != '\0') {
        // What both of the LCD's ROMs share.
        if (*text >= ' ' && *text <= '}' && *text != '\\') {
            *out++ = *text++;
            continue;
        }
        const struct letter *letter = letters;
        while (strncmp(text, letter->utf8, strlen(letter->utf8)) != 0) {
            if (++letter == letters + COUNT_OF(letters)) {
                return text;
            }
        }
        text += strlen(letter->utf8);
        if (can_draw && letter->mark != NOT_DRAWN) {
            *out++ = code_of(letter);
        } else {
            out = stpcpy(stpcpy(out, letter->plain),
                         in_place_of_mark(letter->mark, language));
        }
    }
    *out = '\0';
    return nullptr;
}

// A column of the plain letter, with its top two rows left free for the mark.
static unsigned column_under_mark(const struct letter *letter, int column)
{
    char plain = letter->plain[0];
    if (letter->mark > CEDILLA) {
        return 0;
    }
    if (plain == 'i') { // it loses its dot, and moves under the mark
        return column == 1 ? 0b1111100 : 0;
    }
    unsigned dots = pixel_font[plain - PIXEL_FONT_FIRST][column];
    if (!isupper(plain) || letter->mark == CEDILLA) {
        return dots;
    }
    return (dots & 0b11) << 2 | (dots & 0b1000) << 1 | (dots & 0b1100000);
}

void spelling_print_accents(void)
{
    puts("#include \"display/pixel_font.h\"\nconst ROM uint8_t "
         "pixel_accents[][PIXEL_FONT_WIDTH] = {");
    for (int i = 0; i < drawn_count; i++) {
        printf("    {");
        for (int column = 0; column < PIXEL_FONT_WIDTH; column++) {
            printf("0x%02X, ", column_under_mark(drawn[i], column) |
                                   marks[drawn[i]->mark][column]);
        }
        puts("},");
    }
    printf("%s};\nconst char *const pixel_accent_letters[] = {",
           drawn_count == 0 ? "    {0}" : "");
    for (int i = 0; i < drawn_count; i++) {
        printf("\"%s\", ", drawn[i]->utf8);
    }
    puts("0};");
}
