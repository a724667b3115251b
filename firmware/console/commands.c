#include "commands.h"

#include "../game/lesson.h"
#include "../session/score.h"
#include "../session/self_test.h"
#include "../session/setup.h"
#include "errors.h"
#include "reply.h"
#include "reports.h"
#include "teaching.h"

_Static_assert(SAY_HELP == 0, "texts.def begins with the commands");

static enum say command; // its usage

static bool check_line(enum line_status status)
{
    return error_check_line(status, command);
}

static bool check_usage(bool is_right_so_far)
{
    return check_line(
        is_right_so_far && line_is_used_up() ? LINE_GOOD : LINE_BAD_ARGUMENTS);
}

static void show_game_after(enum refusal refusal)
{
    if (error_check_session(refusal)) {
        reply_finish_with_game(0);
    }
}

static bool take_word(enum say text)
{
    return line_take_word(output_peek(text));
}

static int8_t take_choice(void)
{
    const char *choices = output_peek(command);
    while (*choices++ != ' ') {
    }
    return line_take_choice(choices);
}

// `stats`, `stats reset` and `erase all`.
static void run_erasing(void)
{
    bool is_all = command == SAY_ERASE;
    bool erases = take_word(is_all ? SAY_WORD_ALL : SAY_WORD_RESET);
    bool is_sure = erases && take_word(SAY_WORD_YES);
    if (!check_usage(erases || !is_all)) {
        return;
    }
    if (!erases) {
        report_score();
    } else if (!is_sure) {
        error_say(PICK(is_all, SAY_SURE_OF_SCORE, SAY_SURE_OF_ALL));
    } else if (is_all) {
        setup_erase_all();
        reply_finish_with_game(0);
    } else {
        score_erase();
        reply_finish();
    }
}

static bool take_game_name(uint8_t game)
{
    char *blank = output_end();
    say_game_name(game);
    *output_end() = '\0';
    output_extend_to(blank);
    return line_take_word(blank + 1);
}

static void run_game(void)
{
    uint8_t game = 0;
    if (line_is_used_up()) {
        check_usage(false);
        return;
    }
    while (!take_game_name(game)) {
        if (++game == catalog_game_count) {
            error_say(SAY_NO_SUCH_GAME);
            return;
        }
    }
    if (check_usage(true)) {
        setup_choose_game(game);
        reply_finish_with_game(0);
    }
}

static void run_rules(void)
{
    int8_t ending = take_choice();
    uint16_t takes = ANY_TAKE;
    if (ending >= 0 && !take_word(SAY_WORD_ANY) && !line_is_used_up()) {
        if (!check_line(line_take_set(&takes))) {
            return;
        }
        takes = rules_as_limited(takes);
    }
    if (check_usage(ending >= 0)) {
        struct rules rules = rules_of((enum ending)ending, takes);
        show_game_after(setup_choose_rules(&rules));
    }
}

static void run_setting(void)
{
    int8_t value = take_choice();
    if (!check_usage(value >= 0)) {
        return;
    }
    uint8_t moves = session_history()->length;
    session_set(command - usage_of_setting(0), (uint8_t)value);
    if (session_history()->length == moves) {
        reply_finish();
    } else {
        reply_finish_with_game(0);
    }
}

// `table` writes 0 2 2 as 022, which could also be one pile of 22. False if it
// has said that the numbers cannot be read.
static bool take_numbers(struct position *numbers)
{
    struct position row;
    bool is_row =
        (command == SAY_NEW || command == SAY_SOLVE) && line_peek_row(&row) &&
        (row.matches[0] == 0 || row.piles == session_now()->position.piles);
    enum line_status status = line_take_numbers(numbers);
    if (!is_row) {
        return check_line(status);
    }
    if (row.matches[0] == 0 || status != LINE_GOOD ||
        session_check(session_rules(), numbers) != ACCEPTED) {
        *numbers = row;
    } else if (command == SAY_SOLVE) {
        error_say_value(SAY_AMBIGUOUS, numbers->matches[0]);
        return false;
    }
    return true;
}

static void finish_turn(enum refusal refusal, uint8_t own_moves)
{
    if (error_check_session(refusal)) {
        if (session_now()->has_slipped) {
            teach_slip();
        }
        reply_finish_with_game(own_moves);
    }
}

static void run_begin(void)
{
    int8_t machine_begins = take_choice();
    if (check_usage(machine_begins >= 0)) {
        finish_turn(session_answer(machine_begins), 0);
    }
}

static void run_lesson(uint8_t lesson)
{
    if (lesson >= LESSON_COUNT) {
        error_say_value(SAY_NO_SUCH_LESSON, LESSON_COUNT);
        return;
    }
    setup_start_lesson(lesson);
    teach_lesson_pages();
    reply_finish_with_game(0);
}

static void run_with_numbers(void)
{
    struct position numbers;
    if (!take_numbers(&numbers)) {
        return;
    }
    if (command == SAY_TAKE) {
        struct move move = {(uint8_t)(numbers.matches[0] - 1),
                            numbers.matches[1]};
        if (check_usage(numbers.piles == 2)) {
            finish_turn(session_take(move), 1);
        }
    } else if (command == SAY_LESSON) {
        if (check_usage(numbers.piles == 1)) {
            run_lesson((uint8_t)(numbers.matches[0] - 1));
        }
    } else if (command == SAY_SOLVE) {
        if (check_usage(numbers.piles > 0) &&
            error_check_session(session_check(session_rules(), &numbers))) {
            struct advice advice = session_advice(&numbers);
            session_note_help();
            say(PICK(advice.winning, SAY_P, SAY_V));
            say_move(advice.move);
            reply_finish();
        }
    } else if (numbers.piles > 0) {
        show_game_after(setup_lay_out(&numbers));
    } else {
        setup_start_again();
        reply_finish_with_game(0);
    }
}

static void run_without_arguments(void)
{
    switch (command) {
    case SAY_SETTINGS:
        report_settings();
        break;
    case SAY_TABLE:
        session_note_help();
        report_table();
        break;
    case SAY_SELF_TEST:
        self_test_start();
        reply_finish();
        break;
    case SAY_LESSONS:
        teach_lesson_list();
        break;
    case SAY_HINT:
    case SAY_WHY:
        if (error_check_session(session_ask_hint())) {
            teach_hint(command == SAY_WHY);
        }
        break;
    case SAY_UNDO:
        show_game_after(session_undo());
        break;
    case SAY_REVIEW:
        teach_review();
        break;
    default:
        reply_finish_with_game(0);
        break;
    }
}

void commands_run(enum line_status status)
{
    command = SAY_HELP;
    if (!check_line(status)) {
        return;
    }
    while (!take_word(command)) {
        if (command++ == SAY_LANGUAGE) {
            error_say(SAY_UNKNOWN_COMMAND);
            return;
        }
    }
    self_test_stop();
    if ((command == SAY_SOLVE || command == SAY_TABLE) &&
        session_check_help() != ACCEPTED) {
        error_check_session(REFUSED_HELP);
        return;
    }
    if (command >= usage_of_setting(0)) {
        run_setting();
    } else if (command == SAY_HELP) {
        report_help();
    } else if (command == SAY_BEGIN) {
        run_begin();
    } else if (command == SAY_GAME) {
        run_game();
    } else if (command == SAY_RULES) {
        run_rules();
    } else if (command == SAY_STATS || command == SAY_ERASE) {
        run_erasing();
    } else if (command == SAY_NEW || command == SAY_TAKE ||
               command == SAY_SOLVE || command == SAY_LESSON) {
        run_with_numbers();
    } else if (check_usage(true)) {
        run_without_arguments();
    }
}
