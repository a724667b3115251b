// Writes, as TypeScript, the numbers that the page's script shares with the C.
#include <stdio.h>

#include "game/reason.h"
#include "session/session.h"
#include "solver/problem.h"
#include "view/key.h"
#include "web/wasm/interface.h"
#include "web/wasm/panel.h"

struct number {
    const char *name;
    int value;
};

static void print_group(const char *name, const struct number *numbers)
{
    printf("export const %s = {", name);
    for (; numbers->name != nullptr; numbers++) {
        printf(" %s: %d,", numbers->name, numbers->value);
    }
    puts(" } as const;");
}

#define N(name, value) {name, value}
#define GROUP(name, ...)                                                       \
    print_group(#name, (const struct number[]){__VA_ARGS__, {}})

int main(void)
{
    puts("// Written by web/wasm/numbers_main.c.");
    GROUP(KEYS, N("up", KEY_UP), N("down", KEY_DOWN), N("left", KEY_LEFT),
          N("right", KEY_RIGHT), N("select", KEY_SELECT), N("back", KEY_BACK),
          N("menu", KEY_MENU));
    GROUP(DOTS, N("none", DOT_NONE), N("off", DOT_OFF), N("on", DOT_ON));
    GROUP(NEWS, N("picture", NEWS_PICTURE), N("facts", NEWS_FACTS));
    GROUP(FIELDS, N("lesson", FIELD_LESSON), N("game", FIELD_GAME),
          N("ending", FIELD_ENDING), N("takes", FIELD_TAKES),
          N("pileCount", FIELD_PILE_COUNT), N("firstPile", FIELD_FIRST_PILE),
          N("count", FIELD_COUNT), N("unset", FIELD_UNSET));
    GROUP(USES, N("none", USE_NONE), N("pile", USE_PILE), N("more", USE_MORE),
          N("fewer", USE_FEWER), N("choose", USE_CHOOSE), N("on", USE_ON),
          N("back", USE_BACK));
    GROUP(QUESTIONS, N("none", QUESTION_NONE),
          N("whoBegins", QUESTION_WHO_BEGINS), N("verdict", QUESTION_VERDICT));
    GROUP(ENDINGS, N("misere", ENDING_MISERE), N("normal", ENDING_NORMAL));
    GROUP(FIRSTS, N("you", FIRST_YOU), N("machine", FIRST_MACHINE),
          N("fair", FIRST_FAIR), N("toss", FIRST_TOSS), N("ask", FIRST_ASK));
    GROUP(SETTINGS, N("level", SETTING_LEVEL), N("first", SETTING_FIRST),
          N("twoPlayers", SETTING_TWO_PLAYERS), N("sound", SETTING_SOUND),
          N("language", SETTING_LANGUAGE));
    GROUP(REASONS, N("singles", REASON_SINGLES), N("twins", REASON_TWINS),
          N("groups", REASON_GROUPS));
    GROUP(REFUSALS, N("tooManyPiles", REFUSED_TOO_MANY_PILES),
          N("pileTooLarge", REFUSED_PILE_TOO_LARGE),
          N("lonePileTooLarge", REFUSED_LONE_PILE_TOO_LARGE),
          N("noMove", REFUSED_NO_MOVE), N("noLimit", REFUSED_NO_LIMIT));
    GROUP(PROBLEMS, N("notPiles", PROBLEM_NOT_PILES),
          N("pileTooLarge", PROBLEM_PILE_TOO_LARGE),
          N("tooManyPiles", PROBLEM_TOO_MANY_PILES),
          N("notTakes", PROBLEM_NOT_TAKES),
          N("takeOutOfRange", PROBLEM_TAKE_OUT_OF_RANGE),
          N("notAnEnding", PROBLEM_NOT_AN_ENDING),
          N("noMatches", PROBLEM_NO_MATCHES),
          N("tooManyRows", PROBLEM_TOO_MANY_ROWS),
          N("noMemory", PROBLEM_NO_MEMORY));
    GROUP(PHASES, N("sync", PHASE_SYNC), N("check", PHASE_CHECK),
          N("write", PHASE_WRITE), N("verify", PHASE_VERIFY));
    GROUP(OUTCOMES, N("silent", OUTCOME_WAIT), N("next", OUTCOME_NEXT),
          N("done", OUTCOME_DONE), N("garbled", OUTCOME_GARBLED),
          N("wrongChip", OUTCOME_WRONG_CHIP), N("mismatch", OUTCOME_MISMATCH),
          N("urboot", OUTCOME_URBOOT));
    GROUP(LIMITS, N("piles", MAX_PILES), N("matches", MAX_MATCHES),
          N("lonePile", MAX_LONE_PILE), N("take", MAX_TAKE),
          N("levels", LEVEL_COUNT), N("puzzles", PUZZLE_COUNT),
          N("eepromBytes", PAGE_EEPROM_BYTES));
    GROUP(VALUES, N("anyTake", ANY_TAKE), N("autoLevel", LEVEL_AUTO),
          N("noByte", PAGE_NO_BYTE));
    return fflush(stdout) != 0;
}
