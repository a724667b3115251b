#include "output.h"

#include "../game/catalog.h"
#include "../view/text.h"

// An array of its own, so that the sanitizers see a piece that is too long.
static char piece[OUTPUT_MAX];
static uint8_t length;
static uint8_t sent;
static bool has_sent_return;

void output_reset(void)
{
    length = sent = 0;
    has_sent_return = false;
}

bool output_has_byte(void)
{
    return length > 0;
}

uint8_t output_take_byte(void)
{
    char letter = piece[sent];
    has_sent_return = letter == '\n' && !has_sent_return;
    if (has_sent_return) {
        return '\r';
    }
    if (++sent == length) {
        output_reset();
    }
    return (uint8_t)letter;
}

NOINLINE char *output_end(void)
{
    return piece + length;
}

NOINLINE void output_extend_to(const char *end)
{
    length = (uint8_t)(end - piece);
}

char *output_peek(enum say text)
{
    *text_write(output_end(), TEXT_CONSOLE_SECTION, text, 0) = '\0';
    return output_end();
}

void say_value(enum say text, uint16_t value)
{
    output_extend_to(
        text_write(output_end(), TEXT_CONSOLE_SECTION, text, value));
}

void say(enum say text)
{
    say_value(text, 0);
}

void say_line(enum say text)
{
    say(text);
    say(SAY_END_OF_LINE);
}

void say_shared(uint8_t text)
{
    char *letter = output_end();
    output_extend_to(text_write(letter, TEXT_FIRST_LANGUAGE_SECTION, text, 0));
    for (; letter < output_end(); letter++) {
        if (*letter == '\n') {
            *letter = ' ';
        }
    }
}

void say_game_name(uint8_t game)
{
    say(SAY_BLANK);
    char *end = output_end();
    for (const ROM char *letter = catalog_games[game].name; *letter != '\0';
         letter++) {
        *end++ = *letter;
    }
    output_extend_to(end);
}

void say_piles(const struct position *position)
{
    say(SAY_PILES);
    say_numbers(position);
}

void say_numbers(const struct position *position)
{
    for (uint8_t pile = 0; pile < position->piles; pile++) {
        say_value(SAY_NUMBER, position->matches[pile]);
    }
}

void say_move(struct move move)
{
    say_value(SAY_NUMBER, move.pile + 1U);
    say_value(SAY_NUMBER, move.count);
    say(SAY_END_OF_LINE);
}
