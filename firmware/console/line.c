#include "line.h"

#include "../base/rom.h"
#include "console.h"

// In the line, a code below ' ' stands for that many blanks, so that backspace
// can take them away one by one. NOISE stands for any other control code.
enum { NOISE = 0x7F, DELETE = 0x7F, LONGEST_RUN = ' ' - 1 };

static struct {
    uint8_t text[LINE_MAX_LENGTH + 1];
    uint8_t length;
    uint8_t read;
    enum line_status fault; // LINE_OPEN while there is none
} line;

// UTF-8 that editors and keyboards put in without being asked.
static const ROM struct fold {
    uint8_t length;
    uint8_t bytes[3];
    char plain;
} folds[] = {
    {3, {0xEF, 0xBB, 0xBF}, ' '}, // byte order mark
    {2, {0xC2, 0xA0}, ' '},       // no-break space
    {3, {0xE2, 0x80, 0x93}, '-'}, // en dash
    {2, {0xC3, 0xA8}, 'e'},       // as in misère
    {2, {0xC3, 0x88}, 'e'},       // and its capital
};

void line_reset(void)
{
    line.length = 0;
    line.fault = LINE_OPEN;
}

static bool is_blanks(uint8_t code)
{
    return code > 0 && code < ' ';
}

static bool is_digit(uint8_t code)
{
    return code >= '0' && code <= '9';
}

// If `byte` completes a fold, takes its other bytes back and returns the plain
// letter.
static uint8_t fold(uint8_t byte)
{
    for (const ROM struct fold *it = folds; it < folds + COUNT_OF(folds);
         it++) {
        uint8_t left = (uint8_t)(it->length - 1);
        uint8_t end = line.length;
        bool matches = left <= end && it->bytes[left] == byte;
        while (matches && left > 0) {
            matches = it->bytes[--left] == line.text[--end];
        }
        if (matches) {
            line.length = end;
            return (uint8_t)it->plain;
        }
    }
    return byte;
}

static bool continues_utf8(uint8_t code)
{
    return (code & 0xC0) == 0x80;
}

// A letter of several bytes goes whole, but never takes a plain one with it.
static void erase(void)
{
    while (line.length > 0) {
        uint8_t *last = &line.text[line.length - 1];
        if (is_blanks(*last) && --*last > 0) {
            return;
        }
        if (--line.length == 0 || !continues_utf8(*last) ||
            last[-1] <= DELETE) {
            return;
        }
    }
}

static void append(uint8_t byte)
{
    if (byte == ' ' || byte == '\t') {
        if (line.length > 0 && line.text[line.length - 1] < LONGEST_RUN) {
            line.text[line.length - 1]++;
            return;
        }
        byte = 1;
    } else if (byte < ' ') {
        byte = NOISE;
    } else if (byte >= 'A' && byte <= 'Z') {
        byte += 'a' - 'A';
    }
    if (line.length == LINE_MAX_LENGTH) {
        line.fault = LINE_TOO_LONG;
    } else {
        line.text[line.length++] = byte;
    }
}

static enum line_status finish(void)
{
    enum line_status status = line.fault;
    for (uint8_t i = 0; i < line.length && status == LINE_OPEN; i++) {
        if (line.text[i] >= NOISE) {
            status = LINE_HAS_NOISE;
        }
    }
    line.text[line.length] = '\0';
    line.read = 0;
    if (status == LINE_OPEN && !line_is_used_up()) {
        status = LINE_GOOD;
    }
    line_reset();
    return status;
}

enum line_status line_add(uint8_t byte)
{
    if (byte >= BYTES_LOST) {
        line.fault = LINE_HAS_GAP;
    }
    if (byte == '\r' || byte == '\n' || byte == BYTES_LOST_TO_END_OF_LINE) {
        return finish();
    }
    if (byte == '\b' || byte == DELETE) {
        erase();
    } else if (byte != BYTES_LOST && (byte != '\0' || line.length > 0)) {
        // Telnet ends a line with CR NUL.
        append(byte > DELETE ? fold(byte) : byte);
    }
    return LINE_OPEN;
}

// The next code that is not blank.
static uint8_t peek(void)
{
    while (is_blanks(line.text[line.read])) {
        line.read++;
    }
    return line.text[line.read];
}

bool line_is_used_up(void)
{
    return peek() == '\0';
}

bool line_ends_word(char letter)
{
    return letter == '\0' || letter == ' ' || letter == '|';
}

bool line_take_word(const char *word)
{
    peek();
    uint8_t at = line.read;
    for (; !line_ends_word(*word); word++) {
        if (line.text[at++] != (uint8_t)*word) {
            return false;
        }
    }
    if (line.text[at] >= ' ') {
        return false;
    }
    line.read = at;
    return true;
}

int8_t line_take_choice(const char *choices)
{
    for (int8_t index = 0;; index++) {
        if (line_take_word(choices)) {
            return index;
        }
        while (!line_ends_word(*choices)) {
            choices++;
        }
        if (*choices++ != '|') {
            return -1;
        }
    }
}

// Passes a comma or a dash. False if a number must not follow: after the minus
// sign of "3 -1", and after a dash that ends the line.
static bool pass_separator(void)
{
    bool follows_blank = is_blanks(line.text[line.read]);
    uint8_t separator = peek();
    if (separator == ',' || separator == '-') {
        line.read++;
    }
    return separator != '-' ||
           !((follows_blank && is_digit(line.text[line.read])) ||
             line_is_used_up());
}

// Any number above 255 reads as just above it.
static uint16_t take_number(void)
{
    uint16_t number = 0;
    while (is_digit(line.text[line.read])) {
        number = (uint16_t)(number * 10 + (line.text[line.read++] - '0'));
        number = number > UINT8_MAX ? UINT8_MAX + 1 : number;
    }
    return number;
}

enum line_status line_take_set(uint16_t *takes)
{
    uint8_t from = 1; // of a range; a number that is alone ends one
    *takes = 0;
    for (bool is_range = false;;) {
        if (!is_digit(peek())) {
            return LINE_BAD_ARGUMENTS;
        }
        uint16_t to = take_number();
        uint8_t next = peek();
        if (!is_range && (*takes != 0 || next != '\0')) {
            from = (uint8_t)to;
        }
        if (to == 0 || to > MAX_TAKE || from > to) {
            return LINE_BAD_TAKES;
        }
        *takes |= (uint16_t)((2U << to) - (1U << from));
        is_range = next == '-';
        line.read += is_range || next == ',';
        if (!is_range && line_is_used_up()) {
            return LINE_GOOD;
        }
    }
}

enum line_status line_take_numbers(struct position *numbers)
{
    *numbers = (struct position){0};
    while (!line_is_used_up()) {
        if (!is_digit(peek())) {
            return LINE_BAD_ARGUMENTS;
        }
        uint16_t number = take_number();
        if (number > UINT8_MAX) {
            return LINE_NUMBER_TOO_LARGE;
        }
        if (numbers->piles < MAX_PILES) {
            numbers->matches[numbers->piles] = (uint8_t)number;
        }
        if (numbers->piles <= MAX_PILES) {
            numbers->piles++;
        }
        if (!pass_separator()) {
            return LINE_BAD_ARGUMENTS;
        }
    }
    return LINE_GOOD;
}

bool line_peek_row(struct position *row)
{
    *row = (struct position){0};
    peek();
    uint8_t at = line.read;
    for (uint8_t least = '0'; is_digit(line.text[at]);
         least = line.text[at++]) {
        if (line.text[at] < least || row->piles == MAX_PILES) {
            return false;
        }
        row->matches[row->piles++] = line.text[at] - '0';
    }
    while (is_blanks(line.text[at])) {
        at++;
    }
    return row->piles > 1 && line.text[at] == '\0';
}
