#include "texts/packer.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "view/text.h"

// While texts are packed, their end is a letter like any other, with the code
// 0.
enum { END, CODES = 256, MOST_TEXTS = 4096, LONGEST = 255, PAIR_BYTES = 2 };

static struct packed {
    int section;
    int length;
    uint8_t codes[LONGEST];
} texts[MOST_TEXTS];
static int text_count;
static int section_count;
static int section_start;

static uint8_t letters[CODES];
static uint8_t letter_count = 1;
static uint8_t pairs[CODES][2];
static int depths[CODES]; // second halves that wait while a code is unpacked
static struct packed meanings[CODES]; // in letters
static int code_count;
static uint8_t chip_codes[CODES]; // in the order of view/text.h

void packer_begin_section(void)
{
    section_count++;
    section_start = text_count;
}

int packer_section_length(void)
{
    return text_count - section_start;
}

static uint8_t code_of(char letter)
{
    const uint8_t *known = memchr(letters, letter, (size_t)letter_count);
    if (known != nullptr) {
        return (uint8_t)(known - letters);
    }
    letters[letter_count] = (uint8_t)letter;
    return (uint8_t)letter_count++;
}

void packer_add(const char *text)
{
    if (text_count == MOST_TEXTS || strlen(text) >= LONGEST) {
        errx(EXIT_FAILURE, "too many texts, or too long a one: %s", text);
    }
    struct packed *packed = &texts[text_count++];
    packed->section = section_count - 1;
    do {
        packed->codes[packed->length++] = code_of(*text);
    } while (*text++ != '\0');
}

static int depth_of(int first, int second)
{
    return depths[first] + 1 > depths[second] ? depths[first] + 1
                                              : depths[second];
}

// False if no pair would pay for its own entry.
static bool find_commonest_pair(uint8_t pair[2])
{
    static int counts[CODES][CODES];
    int best = PAIR_BYTES;
    memset(counts, 0, sizeof counts);
    for (const struct packed *text = texts; text < texts + text_count; text++) {
        for (int i = 0; i + 1 < text->length; i++) {
            uint8_t first = text->codes[i], second = text->codes[i + 1];
            if (++counts[first][second] > best &&
                depth_of(first, second) <= TEXT_DEEPEST_PAIR) {
                best = counts[first][second];
                pair[0] = first;
                pair[1] = second;
            }
        }
    }
    return best > PAIR_BYTES;
}

static void replace_pair(struct packed *text, int code)
{
    int length = 0;
    for (int i = 0; i < text->length; i++) {
        bool is_pair = i + 1 < text->length &&
                       memcmp(&text->codes[i], pairs[code], 2) == 0;
        text->codes[length++] = is_pair ? (uint8_t)code : text->codes[i];
        i += is_pair;
    }
    text->length = length;
}

// Replacing one pair after another can miss a shorter way to spell a text.
static void respell(struct packed *text, const struct packed *plain)
{
    int cost[LONGEST + 1] = {}, first_code[LONGEST + 1] = {};
    for (int at = plain->length - 1; at >= 0; at--) {
        cost[at] = LONGEST + 1;
        for (int code = 0; code < code_count; code++) {
            int end = at + meanings[code].length;
            if (end <= plain->length && cost[end] + 1 < cost[at] &&
                memcmp(&plain->codes[at], meanings[code].codes,
                       (size_t)(end - at)) == 0) {
                cost[at] = cost[end] + 1;
                first_code[at] = code;
            }
        }
    }
    text->length = 0;
    for (int at = 0; at < plain->length;
         at += meanings[first_code[at]].length) {
        text->codes[text->length++] = (uint8_t)first_code[at];
    }
}

static void add_pair(int code)
{
    const uint8_t *pair = pairs[code];
    struct packed *meaning = &meanings[code];
    depths[code] = depth_of(pair[0], pair[1]);
    *meaning = meanings[pair[0]];
    memcpy(meaning->codes + meaning->length, meanings[pair[1]].codes,
           (size_t)meanings[pair[1]].length);
    meaning->length += meanings[pair[1]].length;
}

static void pack(void)
{
    static struct packed plain[MOST_TEXTS];
    memcpy(plain, texts, (size_t)text_count * sizeof *texts);
    for (code_count = 0; code_count < letter_count; code_count++) {
        meanings[code_count] = (struct packed){0, 1, {(uint8_t)code_count}};
    }
    for (; code_count < CODES && find_commonest_pair(pairs[code_count]);
         code_count++) {
        add_pair(code_count);
        for (int i = 0; i < text_count; i++) {
            replace_pair(&texts[i], code_count);
        }
    }
    for (int i = 0; i < text_count; i++) {
        respell(&texts[i], &plain[i]);
    }
}

// Numbers the codes for the chip. Returns the first of those that end a text.
static int renumber(void)
{
    int count = 0, first_final = 0;
    for (int is_final = false; is_final <= true; is_final++) {
        first_final = count;
        for (int code = END + 1; code < code_count; code++) {
            const struct packed *meaning = &meanings[code];
            if ((meaning->codes[meaning->length - 1] == END) == is_final) {
                chip_codes[code] = (uint8_t)count++;
            }
        }
    }
    chip_codes[END] = TEXT_END;
    return first_final;
}

static void print_pairs(void)
{
    puts("const ROM uint8_t text_pairs[][2] = {");
    for (int code = letter_count; code < code_count; code++) {
        printf("    [%d] = {%d, %d},\n", chip_codes[code] - (letter_count - 1),
               chip_codes[pairs[code][0]], chip_codes[pairs[code][1]]);
    }
    puts(code_count == letter_count ? "    {0, 0}};\n" : "};\n");
}

static void print_section(int section)
{
    printf("static const ROM uint8_t section_%d[] = {\n", section);
    for (const struct packed *text = texts; text < texts + text_count; text++) {
        if (text->section == section) {
            printf("   ");
            for (int i = 0; i < text->length; i++) {
                printf(" %d,", chip_codes[text->codes[i]]);
            }
            putchar('\n');
        }
    }
    puts("    TEXT_END};\n");
}

static void print_runs(int section)
{
    int index = 0, offset = 0;
    printf("    {section_%d,", section);
    for (const struct packed *text = texts; text < texts + text_count; text++) {
        if (text->section == section) {
            offset += text->length;
            if (++index % TEXT_RUN == 0) {
                printf(" section_%d + %d,", section, offset);
            }
        }
    }
    puts("},");
}

void packer_print(void)
{
    pack();
    printf("const uint8_t text_first_final = %d;\n", renumber());
    printf("const uint8_t text_letter_count = %d;\n", letter_count - 1);
    printf("const ROM char text_letters[] = {");
    for (int code = END + 1; code < letter_count; code++) {
        printf("'\\x%02X', ", letters[code]);
    }
    puts("0};");
    print_pairs();
    for (int section = 0; section < section_count; section++) {
        print_section(section);
    }
    puts("const ROM uint8_t *const ROM text_runs[][256 / TEXT_RUN] = {");
    for (int section = 0; section < section_count; section++) {
        print_runs(section);
    }
    puts("};");
}
