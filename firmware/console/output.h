// The piece of text that the console is sending.
#pragma once

#include "../base/compiler.h"
#include "../base/pick.h"
#include "../game/position.h"

enum PACKED say {
#define SAY(name, text) SAY_##name,
#include DEF_FILE(texts)
#undef SAY
};

// They are the last of the commands.
static inline enum say usage_of_setting(uint8_t setting)
{
    return PICK(setting, SAY_LEVEL, SAY_FIRST, SAY_PLAYERS, SAY_TUTOR,
                SAY_SOUND, SAY_LANGUAGE);
}

enum { OUTPUT_MAX = 62 }; // the usage error of `rules`

void output_reset(void);
bool output_has_byte(void);
uint8_t output_take_byte(void); // a newline comes as CR LF

// These add to the piece.
void say(enum say text);
void say_value(enum say text, uint16_t value);
void say_line(enum say text);
void say_shared(uint8_t text);    // of the displays', in the first language
void say_game_name(uint8_t game); // after a blank
void say_numbers(const struct position *position);
void say_piles(const struct position *position);
void say_move(struct move move); // and ends the line

// For text that is put straight into the piece, or only passes through it.
char *output_end(void);
void output_extend_to(const char *end);

// The text as a string, which lasts until something is said.
char *output_peek(enum say text);
