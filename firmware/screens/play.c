#include "play.h"

#include "../session/course.h"
#include "../session/session.h"
#include "../view/cue.h"
#include "arrows.h"
#include "banner.h"
#include "haste.h"
#include "review.h"
#include "screens.h"
#include "tips.h"

// The machine has moved already. The display first pauses on the position that
// it found, and then marks the matches that it took.
enum { MARK_BEATS = BEATS(1020), REPLAY_BEATS = BEATS(320) + MARK_BEATS };

static struct {
    struct move cursor;
    bool cursor_was_moved;
    uint8_t replay_beats_left;
    // How much of the session has been shown.
    uint8_t revision;
    uint8_t moves;
    uint8_t hints;
} play;

static bool is_legal(struct move move)
{
    return position_allows(&session_now()->position, session_rules(), move);
}

static void begin_turn(void)
{
    play.cursor = (struct move){0, 0};
    position_next_move(&session_now()->position, session_rules(), &play.cursor);
    play.cursor_was_moved = false;
    play.replay_beats_left = 0;
    play.revision = session_now()->revision;
    play.moves = session_history()->length;
    banner_clear();
    haste_begin();
    tips_begin_turn();
    if (session_now()->is_over || session_now()->has_slipped) {
        review_screen_prepare();
    }
}

static void end_replay(void)
{
    play.replay_beats_left = 0;
    haste_begin();
    if (session_now()->is_over) {
        cue_raise(session_winner() == ACTOR_MACHINE   ? CUE_LOSS
                  : course_run() == EXAM_WINS_TO_PASS ? CUE_FINALE
                                                      : CUE_WIN);
    }
}

static void show_hint(void)
{
    struct advice advice = session_advice(&session_now()->position);
    play.replay_beats_left = 0;
    if (advice.winning) {
        play.cursor = advice.move;
        play.cursor_was_moved = true;
    }
    banner_show(advice.winning ? MESSAGE_HINT : NOTICE_NO_WINNING_MOVE);
}

void play_reset(void)
{
    play.hints = session_now()->hints_given;
    tips_rewind();
    begin_turn();
}

bool play_follow(void)
{
    const struct session *now = session_now();
    uint8_t moves = session_history()->length;
    if (play.hints != now->hints_given) {
        play.hints = now->hints_given;
        show_hint();
        return true;
    }
    if (play.revision != now->revision) {
        tips_rewind();
    } else if (play.moves == moves) {
        return false;
    }
    begin_turn();
    if (now->has_slipped) {
        cue_raise(CUE_REFUSAL);
    } else if (moves > now->first_new_move &&
               session_actor((uint8_t)(moves - 1)) == ACTOR_MACHINE) {
        play.replay_beats_left = REPLAY_BEATS;
    } else {
        end_replay();
    }
    return true;
}

bool play_has_ended(void)
{
    return session_now()->is_over && play.replay_beats_left == 0;
}

static struct move step_pile(struct move move, bool goes_up)
{
    uint8_t piles = session_now()->position.piles;
    move.count = rules_smallest_take(session_rules());
    do {
        move.pile += goes_up ? 1 : piles - 1;
        if (move.pile >= piles) {
            move.pile -= piles;
        }
    } while (!is_legal(move));
    if (move.pile == play.cursor.pile) {
        move.count = 0;
    }
    return move;
}

struct arrow play_arrow(enum key key)
{
    struct arrow arrow = arrow_meaning(key, session_goal() == 0);
    bool has_no_other_pile =
        arrow.picks_pile && session_now()->position.piles == 1;
    return has_no_other_pile ? arrow_meaning_upright(key) : arrow;
}

void play_aim(struct move move)
{
    tips_postpone();
    end_replay();
    haste_end();
    if (is_legal(move)) {
        play.cursor = move;
        play.cursor_was_moved = true;
    }
}

static void move_cursor(enum key key)
{
    struct arrow arrow = play_arrow(key);
    struct move move = play.cursor;
    if (arrow.picks_pile) {
        move = step_pile(move, arrow.goes_up);
    } else if (arrow.goes_up) {
        move.count = rules_take_above(session_rules(), move.count);
    } else {
        move.count = rules_take_below(session_rules(), move.count);
    }
    play.cursor_was_moved = true;
    if (is_legal(move)) {
        play.cursor = move;
    } else {
        cue_raise(CUE_REFUSAL);
    }
}

enum screen play_screen_key(struct key_event event)
{
    bool was_replaying = play.replay_beats_left > 0;
    tips_postpone();
    end_replay();
    if (event.key != KEY_SELECT) {
        if (!session_now()->is_over) {
            move_cursor(event.key);
            haste_end(); // whoever aims has seen the piles
        }
    } else if (!was_replaying) {
        session_take(play.cursor);
    }
    return SCREEN_PLAY;
}

bool play_beat(bool is_showing)
{
    if (play.replay_beats_left == 0) {
        if (is_showing) {
            tips_beat();
        }
        return false;
    }
    if (--play.replay_beats_left == MARK_BEATS) {
        cue_raise(CUE_MACHINE);
    } else if (play.replay_beats_left == 0) {
        end_replay();
    } else {
        return false;
    }
    return true;
}

void play_screen_describe(struct view *view)
{
    if (play.replay_beats_left > 0) {
        view->mover = ACTOR_MACHINE;
        view->marked =
            history_move(session_history(), (uint8_t)(play.moves - 1));
        view->turn.machine_is_pausing = play.replay_beats_left > MARK_BEATS;
        position_take_back(&view->piles, view->marked);
        if (play.moves > session_now()->first_new_move + 1) {
            view->turn.last_move =
                history_move(session_history(), (uint8_t)(play.moves - 2));
        }
        return;
    }
    view->mover = session_mover();
    view->marked = play.cursor;
    view->mark_was_moved = play.cursor_was_moved;
    view->turn.is_first = session_is_first_turn();
    // The ending is no matter of groups.
    if (course_extra() == LESSON_AID && course_run() == 0 &&
        position_big_piles(&view->piles) > 1) {
        view->turn.drawing = DRAW_GROUPS;
    }
    view->turn.has_tutor = session_has_tutor();
    if (view->turn.has_tutor) {
        view->turn.keeps_winning =
            advice_approves(session_rules(), view->piles, play.cursor);
        view->turn.is_winning = session_is_winning(&view->piles);
    }
}
