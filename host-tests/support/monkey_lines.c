#include "support/monkey_lines.h"

#include <string.h>

#include "simulator/chance.h"

// # is a small number, % any digit, $ the game and ? any byte but 0.
static const char *const patterns[] = {
    "take # #",
    "take # 1",
    "take 1 #",
    "take # %",
    "take # 1",
    "new",
    "new # #",
    "new %,%,%,%",
    "new % % % % %",
    "new #%",
    "game $",
    "game $",
    "solve % % %",
    "undo",
    "hint",
    "why",
    "lesson %",
    "lesson 1#",
    "lessons",
    "selftest",
    "review",
    "show",
    "stats",
    "rules normal",
    "rules misere",
    "rules misere 3",
    "rules normal 3",
    "level #",
    "level 5",
    "level 5",
    "level auto",
    "first toss",
    "first fair",
    "first machine",
    "players 1",
    "players 1",
    "players 2",
    "tutor on",
    "tutor off",
    "sound on",
    "sound off",
    "language it",
    "language en",
    "stats reset",
    "ta?e # #",
    "take #?#",
    "????????",
    "take %%%%%% 1",
    "first ask",
    "begin me",
    "begin machine",
    "begin me",
    "rules misere #-%",
    "rules normal #,%",
    "rules misere",
    "first you",
    "help",
    "new 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
};

const char *monkey_line(uint64_t *seed, const char *game)
{
    static char line[64];
    int count = sizeof patterns / sizeof *patterns;
    char *out = line;
    for (const char *in = patterns[chance_between(seed, 0, count - 1)]; *in;
         in++) {
        if (*in == '$') {
            out = stpcpy(out, game);
        } else {
            *out++ = (char)(*in == '#'   ? chance_between(seed, '1', '4')
                            : *in == '%' ? chance_between(seed, '0', '9')
                            : *in == '?' ? chance_between(seed, 1, 255)
                                         : *in);
        }
    }
    strcpy(out, "\n");
    return line;
}
