#include "reply.h"

#include <stddef.h>

#include "../session/course.h"
#include "../session/self_test.h"
#include "../session/session.h"
#include "../view/key_text.h"
#include "../view/text.h"
#include "output.h"

static struct {
    reply_pieces pieces;
    uint8_t next_piece;
    bool game;
    bool ok;
    enum warning warning;
} owed;

// How much of the session has been reported.
static uint8_t told_revision;
static uint8_t told_moves;
static uint8_t told_key;

static bool has_new_revision(void)
{
    return told_revision != session_now()->revision;
}

static void pass_to_new_revision(void)
{
    told_revision = session_now()->revision;
    told_moves = session_now()->first_new_move;
}

void reply_reset(void)
{
    owed.pieces = NULL;
    owed.game = owed.ok = false;
    owed.warning = WARNING_NONE;
    pass_to_new_revision();
    say(SAY_GREETING);
}

void reply_finish(void)
{
    owed.ok = true;
}

void reply_finish_after(reply_pieces pieces)
{
    owed.pieces = pieces;
    owed.next_piece = 0;
    reply_finish();
}

void reply_finish_with_game(uint8_t own_moves)
{
    if (has_new_revision()) {
        pass_to_new_revision();
    }
    told_moves += own_moves;
    owed.game = true;
    reply_finish();
}

void reply_warn(enum warning warning)
{
    owed.warning = warning;
}

// `for_you` is the first of a run of three texts.
static void say_of_actor(enum say for_you, enum actor actor)
{
    say_value(for_you + (actor < ACTOR_PLAYER_1 ? actor : ACTOR_PLAYER_1),
              player_number(actor));
}

static void tell_move(void)
{
    say_of_actor(
        FIRST_OF_ROW(SAY_YOU_TAKE, SAY_MACHINE_TAKES, SAY_PLAYER_TAKES),
        session_actor(told_moves));
    say_move(history_move(session_history(), told_moves++));
}

static void tell_run(void)
{
    uint8_t wins_to_pass = lesson_wins_to_pass(course_lesson());
    if (course_run_passes()) {
        say(SAY_PASSED);
    } else {
        say_value(SAY_LESSON_RUN, course_run());
        if (course_run() < wins_to_pass) {
            say_value(SAY_LESSON_GOAL, wins_to_pass);
        } else {
            say_value(SAY_EXAM_BEST, course_best_run());
        }
    }
    say(SAY_END_OF_LINE);
}

static void tell_game(void)
{
    const struct session *now = session_now();
    say_piles(&now->position);
    say(SAY_END_OF_LINE);
    if (now->is_over) {
        say_of_actor(
            FIRST_OF_ROW(SAY_YOU_WIN, SAY_MACHINE_WINS, SAY_PLAYER_WINS),
            session_winner());
        if (course_is_in_lesson()) {
            say_value(SAY_LESSON_IS, course_lesson() + 1U);
            tell_run();
        }
        return;
    }
    if (session_asks_who_begins()) {
        say(SAY_WHO_BEGINS);
        return;
    }
    enum actor mover = session_mover();
    say_value(mover == ACTOR_YOU ? SAY_YOUR_TURN : SAY_PLAYERS_TURN,
              player_number(mover));
    if (session_has_tutor()) {
        say(PICK(session_is_winning(&now->position), SAY_TUTOR_P, SAY_TUTOR_V));
    }
}

static bool has_news(void)
{
    return has_new_revision() || told_moves != session_history()->length;
}

static bool has_key_news(void)
{
    return self_test_is_running() && self_test_report()->serial != told_key;
}

static void tell_key(void)
{
    told_key = self_test_report()->serial;
    if (told_key != 0) {
        say(SAY_KEY);
        output_extend_to(key_report_write(
            output_end(), TEXT_FIRST_LANGUAGE_SECTION, self_test_report()));
        say(SAY_END_OF_LINE);
    }
}

bool reply_is_owed(void)
{
    return has_key_news() || owed.ok || owed.game || has_news() ||
           owed.warning != WARNING_NONE;
}

bool reply_is_unfinished(void)
{
    return owed.ok;
}

void reply_step(void)
{
    if (owed.pieces != NULL) {
        if (!owed.pieces(owed.next_piece++)) {
            owed.pieces = NULL;
        }
    } else if (owed.ok && !owed.game) {
        owed.ok = false;
        say(SAY_OK);
    } else if (has_new_revision()) {
        pass_to_new_revision();
        say(PICK(session_now()->was_undone, SAY_NEW_GAME, SAY_UNDONE));
        owed.game = true;
    } else if (has_news()) {
        tell_move();
        owed.game = true;
    } else if (owed.game) {
        tell_game();
        owed.game = false;
    } else if (has_key_news()) {
        tell_key();
    } else {
        say(SAY_WARNING);
        say_line(PICK(owed.warning - WARNING_NO_BACKPACK, SAY_NO_BACKPACK,
                      SAY_NOT_AN_LCD, SAY_NO_OLED, SAY_BUS_STUCK,
                      SAY_NEWER_SAVE, SAY_GAME_TOO_LARGE, SAY_BATTERY_LOW));
        owed.warning = WARNING_NONE;
    }
}
