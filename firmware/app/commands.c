#include "app/commands.h"

#include "app/errors.h"
#include "app/line.h"
#include "app/play.h"
#include "app/reply.h"
#include "app/reports.h"
#include "app/score.h"
#include "app/session.h"

// A command's line in `help` also gives its name, its choices and its usage
// error. The settings come last, in the order of enum setting.
#define COMMANDS(X)                                                            \
    X(HELP, "help")                                                            \
    X(SHOW, "show")                                                            \
    X(GAME, "game NAME")                                                       \
    X(NEW, "new [N ...]")                                                      \
    X(RULES, "rules misere|normal [3] (last match loses|wins)")                \
    X(TAKE, "take PILE COUNT")                                                 \
    X(SOLVE, "solve N ... (V wins, P loses)")                                  \
    X(TABLE, "table (V or P for each position)")                               \
    X(HINT, "hint")                                                            \
    X(UNDO, "undo")                                                            \
    X(REVIEW, "review (where the game was lost)")                              \
    X(SETTINGS, "settings")                                                    \
    X(STATS, "stats [reset]")                                                  \
    X(LEVEL, "level 1|2|3|4|5|auto")                                           \
    X(FIRST, "first you|machine|fair|toss")                                    \
    X(PLAYERS, "players 1|2")                                                  \
    X(TUTOR, "tutor off|on")                                                   \
    X(SOUND, "sound off|on")                                                   \
    X(LANGUAGE, "language en|it")

#define AS_NAME(name, usage) COMMAND_##name,
#define AS_TEXT(name, usage) static const ROM char usage_##name[] = usage;
#define AS_POINTER(name, usage) usage_##name,

enum command { COMMANDS(AS_NAME) COMMAND_COUNT };
COMMANDS(AS_TEXT)
static const ROM char *const ROM usages[] = {COMMANDS(AS_POINTER)};

_Static_assert(COMMAND_COUNT - COMMAND_LEVEL == SETTING_COUNT,
               "one command for each setting");

static uint8_t command;

static bool check_line(uint8_t line_status)
{
    return error_check_line(line_status, usages[command]);
}

static bool check_usage(bool is_right_so_far)
{
    return check_line(
        is_right_so_far && line_is_used_up() ? LINE_GOOD : LINE_BAD_ARGUMENTS);
}

static void show_game_after(uint8_t refusal, uint8_t own_moves)
{
    if (error_check_session(refusal)) {
        reply_finish_with_game(own_moves);
    }
}

static int8_t take_choice(void)
{
    const ROM char *choices = usages[command];
    while (*choices++ != ' ') {
    }
    return line_take_choice(choices);
}

static bool say_help(uint8_t index)
{
    uint8_t game = (uint8_t)(index - COMMAND_COUNT);
    if (index < COMMAND_COUNT) {
        reply_say_line(usages[index]);
    } else if (game < catalog_game_count) {
        reply_say(game == 0 ? ROM_TEXT("games: $") : ROM_TEXT(" $"), game);
    } else {
        reply_say_line(ROM_TEXT(""));
        return false;
    }
    return true;
}

// A command's name, and then its choice of this index.
static void say_choice(uint8_t of_command, uint8_t index)
{
    const ROM char *word = reply_say_word(usages[of_command]);
    reply_say(ROM_TEXT(" "), 0);
    while (index > 0) {
        index -= *word++ == '|';
    }
    reply_say_word(word);
}

static bool say_settings(uint8_t index)
{
    enum { GAME_LINE, RULES_LINE, FIRST_SETTING_LINE };
    uint8_t setting = (uint8_t)(index - FIRST_SETTING_LINE);
    if (index == GAME_LINE) {
        reply_say(ROM_TEXT("game $"), session_now()->game);
    } else if (index == RULES_LINE) {
        say_choice(COMMAND_RULES, saved.game.rules.ending);
        if (rules_limit_takes(&saved.game.rules)) {
            reply_say(ROM_TEXT(", takes @"), 0);
        }
    } else {
        say_choice(COMMAND_LEVEL + setting, saved.settings[setting]);
    }
    reply_say_line(ROM_TEXT(""));
    return setting != SETTING_COUNT - 1;
}

static void run_stats(void)
{
    bool wants_reset = line_take_word(ROM_TEXT("reset"));
    bool is_sure = wants_reset && line_take_word(ROM_TEXT("yes"));
    if (!check_usage(true)) {
        return;
    }
    if (!wants_reset) {
        report_score();
    } else if (is_sure) {
        score_erase();
        reply_finish();
    } else {
        error_say(ROM_TEXT("sure? type stats reset yes"), 0);
    }
}

static void run_game(void)
{
    if (line_is_used_up()) {
        check_usage(false);
        return;
    }
    for (uint8_t game = 0; game < catalog_game_count; game++) {
        if (line_take_word(&catalog_games[game].name[0])) {
            if (check_usage(true)) {
                session_choose_game(game);
                reply_finish_with_game(0);
            }
            return;
        }
    }
    error_say(ROM_TEXT("no such game here; help lists them"), 0);
}

static void run_rules(void)
{
    int8_t ending = take_choice();
    bool has_limit = line_take_word(ROM_TEXT("3"));
    if (check_usage(ending >= 0)) {
        show_game_after(session_choose_rules((uint8_t)ending, has_limit), 0);
    }
}

static void run_setting(void)
{
    int8_t value = take_choice();
    if (!check_usage(value >= 0)) {
        return;
    }
    uint8_t moves = saved.game.history.length;
    session_set((uint8_t)(command - COMMAND_LEVEL), (uint8_t)value);
    if (saved.game.history.length == moves) {
        reply_finish();
    } else {
        reply_finish_with_game(0);
    }
}

// `table` writes 0 2 2 as 022, which could also be one pile of 22. False if it
// has said that the numbers cannot be read.
static bool take_piles(struct position *piles)
{
    struct position row;
    bool is_row =
        line_peek_row(&row) &&
        (row.matches[0] == 0 || row.piles == session_now()->position.piles);
    uint8_t status = line_take_numbers(piles);
    struct advice advice;
    if (!is_row) {
        return check_line(status);
    }
    if (row.matches[0] == 0 || status != LINE_GOOD ||
        session_solve(piles, &advice) != ACCEPTED) {
        *piles = row;
    } else if (command == COMMAND_SOLVE) {
        error_say(ROM_TEXT("ambiguous; space the piles, or type #,"),
                  piles->matches[0]);
        return false;
    }
    return true;
}

static void run_with_numbers(void)
{
    struct position numbers;
    if (command == COMMAND_TAKE ? !check_line(line_take_numbers(&numbers))
                                : !take_piles(&numbers)) {
        return;
    }
    struct advice advice;
    if (command == COMMAND_TAKE) {
        struct move move = {(uint8_t)(numbers.matches[0] - 1),
                            numbers.matches[1]};
        if (check_usage(numbers.piles == 2)) {
            show_game_after(session_take(move), 1);
        }
    } else if (command == COMMAND_SOLVE) {
        if (check_usage(numbers.piles > 0) &&
            error_check_session(session_solve(&numbers, &advice))) {
            reply_say_move(advice.winning ? ROM_TEXT("V") : ROM_TEXT("P"),
                           advice.move);
            reply_finish();
        }
    } else if (numbers.piles > 0) {
        show_game_after(session_lay_out(&numbers), 0);
    } else {
        session_start_again();
        reply_finish_with_game(0);
    }
}

static void run_hint(void)
{
    if (!error_check_session(session_ask_hint())) {
        return;
    }
    play_show_hint();
    if (session_now()->hint.count > 0) {
        reply_say_move(ROM_TEXT("take"), session_now()->hint);
    } else {
        reply_say_line(ROM_TEXT("no winning move"));
    }
    reply_finish();
}

static void run_without_arguments(void)
{
    switch (command) {
    case COMMAND_SETTINGS:
        reply_finish_after(say_settings);
        break;
    case COMMAND_SHOW:
        reply_finish_with_game(0);
        break;
    case COMMAND_TABLE:
        report_table();
        break;
    case COMMAND_HINT:
        run_hint();
        break;
    case COMMAND_UNDO:
        show_game_after(session_undo(), 0);
        break;
    case COMMAND_REVIEW:
        report_review();
        break;
    }
}

void commands_run(uint8_t line_status)
{
    command = COMMAND_HELP;
    if (!check_line(line_status)) {
        return;
    }
    while (!line_take_word(usages[command])) {
        if (++command == COMMAND_COUNT) {
            error_say(ROM_TEXT("unknown command; type help"), 0);
            return;
        }
    }
    if (command >= COMMAND_LEVEL) {
        run_setting();
    } else if (command == COMMAND_HELP) {
        reply_finish_after(say_help);
    } else if (command == COMMAND_GAME) {
        run_game();
    } else if (command == COMMAND_RULES) {
        run_rules();
    } else if (command == COMMAND_STATS) {
        run_stats();
    } else if (command == COMMAND_NEW || command == COMMAND_TAKE ||
               command == COMMAND_SOLVE) {
        run_with_numbers();
    } else if (check_usage(true)) {
        run_without_arguments();
    }
}
