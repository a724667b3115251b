#include "session.h"

#include "../save/saved.h"
#include "course.h"
#include "tally.h"

static struct session now;
static bool help_is_forbidden;

void session_forbid_help(bool is_forbidden)
{
    help_is_forbidden = is_forbidden;
}

// A lesson has its own rules for help.
enum refusal session_check_help(void)
{
    return help_is_forbidden && !course_is_in_lesson() ? REFUSED_HELP
                                                       : ACCEPTED;
}

const struct session *session_now(void)
{
    return &now;
}

struct advice session_advice(const struct position *position)
{
    return advice_for(session_rules(), position);
}

bool session_is_winning(const struct position *position)
{
    return advice_is_winning(session_rules(), position);
}

bool session_has_stock_rules(void)
{
    struct rules stock = catalog_games[now.game].rules;
    return rules_are_equal(session_rules(), &stock);
}

bool session_is_first_turn(void)
{
    return session_history()->length <= 1;
}

uint8_t session_goal(void)
{
    if (course_is_in_lesson()) {
        return course_extra() == LESSON_RACE ? LESSON_RACE_GOAL : 0;
    }
    return catalog_games[now.game].kind == GAME_TOTAL && now.position.piles == 1
               ? session_history()->start.matches[0]
               : 0;
}

bool session_has_tutor(void)
{
    return course_is_in_lesson()
               ? course_extra() == LESSON_TUTOR
               : settings_get(SETTING_TUTOR) && !help_is_forbidden;
}

bool session_asks_who_begins(void)
{
    return session_flags() & GAME_ASKS_WHO_BEGINS;
}

static bool has_two_players(void)
{
    return settings_get(SETTING_TWO_PLAYERS) && !course_is_in_lesson();
}

void session_note_help(void)
{
    if (!now.is_over) {
        record_add_flag(GAME_HELPED);
        course_break_run();
    }
}

static void check_for_end(void)
{
    now.is_over = !position_has_move(&now.position, session_rules());
}

static void play(struct move move)
{
    record_add_move(move);
    position_play(&now.position, move);
    check_for_end();
    if (now.is_over) {
        tally_result();
    }
}

static void let_machine_move(void)
{
    if (!now.is_over && session_mover() == ACTOR_MACHINE) {
        play(opponent_choose(session_rules(), &session_history()->start,
                             &now.position, tally_note_manner()));
    }
}

// A finished game keeps its players, and so its winner.
static void go_on_under_settings(void)
{
    if (now.is_over) {
        return;
    }
    uint8_t flags = session_flags() & (uint8_t)~GAME_TWO_PLAYERS;
    if (has_two_players()) {
        flags = (flags | GAME_TWO_PLAYERS) &
                (uint8_t)~GAME_ASKS_WHO_BEGINS; // they settle it themselves
    }
    if (settings_get(SETTING_TUTOR) && !help_is_forbidden &&
        !course_is_in_lesson()) {
        flags |= GAME_HELPED; // a look is enough
    }
    record_set_flags(flags);
    let_machine_move();
}

// Replays the record, and goes on from there. False if a move is illegal.
static bool begin_revision(bool was_undone)
{
    if (!history_replay(session_history(), session_rules(), &now.position)) {
        return false;
    }
    now.revision++;
    now.first_new_move = session_history()->length;
    now.was_undone = was_undone;
    if (session_has_stock_rules()) {
        record_add_flag(GAME_STOCK_RULES);
    }
    check_for_end();
    go_on_under_settings();
    // This also builds the table, if there is one to build, before any key
    // needs it. In a lesson, only a slip leaves the player on a P.
    now.has_slipped = !session_is_winning(&now.position) &&
                      course_is_in_lesson() && !now.is_over &&
                      !session_asks_who_begins();
    return true;
}

uint8_t session_longest_pile(const struct rules *rules, uint8_t piles)
{
    return piles > 1                  ? catalog_matches
           : rules_limit_takes(rules) ? MAX_LONE_PILE
                                      : catalog_longest_with_any_take;
}

enum refusal session_check(const struct rules *rules,
                           const struct position *position)
{
    if (position->piles > catalog_piles) {
        return REFUSED_TOO_MANY_PILES;
    }
    if (position_largest_pile(position) >
        session_longest_pile(rules, position->piles)) {
        return position->piles > 1 ? REFUSED_PILE_TOO_LARGE
                                   : REFUSED_LONE_PILE_TOO_LARGE;
    }
    return position_has_move(position, rules) ? ACCEPTED : REFUSED_NO_MOVE;
}

void session_begin(uint8_t game, const struct rules *rules,
                   const struct position *start, uint8_t flags)
{
    now.game = game;
    record_begin(catalog_games[game].id, rules, start);
    record_set_flags(flags);
    begin_revision(false);
}

enum refusal session_resume(void)
{
    const struct position *start = &session_history()->start;
    // A game that this build does not know goes on as a variant of the first.
    now.game = catalog_game_count - 1;
    while (now.game > 0 && catalog_games[now.game].id != record_id()) {
        now.game--;
    }
    for (uint8_t pile = start->piles; pile < MAX_PILES; pile++) {
        if (start->matches[pile] > 0) {
            return REFUSED_NO_MOVE;
        }
    }
    if (session_rules()->ending >= ENDING_COUNT) {
        return REFUSED_NO_MOVE;
    }
    enum refusal refusal = session_check(session_rules(), start);
    return refusal != ACCEPTED || begin_revision(false) ? refusal
                                                        : REFUSED_TAKE;
}

enum refusal session_answer(bool machine_begins)
{
    if (!session_asks_who_begins()) {
        return REFUSED_HAS_BEGUN;
    }
    record_set_flags(session_flags() ^
                     (machine_begins
                          ? GAME_ASKS_WHO_BEGINS | GAME_OTHER_SIDE_BEGAN
                          : GAME_ASKS_WHO_BEGINS));
    begin_revision(false);
    if (now.has_slipped) {
        tally_note_slip();
    }
    return ACCEPTED;
}

static enum refusal check_turn(void)
{
    return now.is_over                 ? REFUSED_GAME_OVER
           : session_asks_who_begins() ? REFUSED_WHO_BEGINS
                                       : ACCEPTED;
}

enum refusal session_take(struct move move)
{
    if (check_turn() != ACCEPTED) {
        return check_turn();
    }
    if (move.pile >= now.position.piles) {
        return REFUSED_NO_SUCH_PILE;
    }
    if (move.count > now.position.matches[move.pile]) {
        return REFUSED_TOO_FEW_LEFT;
    }
    if (!rules_allow(session_rules(), move.count)) {
        return REFUSED_TAKE;
    }
    saved_let_game_go();
    if (session_flags() & GAME_TWO_PLAYERS) {
        tally_leave();
        record_add_flag(GAME_UNSCORED);
    }
    // Even with no move left, the table has the verdict.
    bool slips = session_is_winning(&now.position) &&
                 !advice_approves(session_rules(), now.position, move);
    play(move);
    if (slips) {
        tally_note_slip();
    }
    now.has_slipped = slips && course_is_in_lesson();
    let_machine_move();
    return ACCEPTED;
}

enum refusal session_undo(void)
{
    if (session_check_help() != ACCEPTED) {
        return REFUSED_HELP;
    }
    uint8_t length = session_history()->length;
    while (length > 0 && session_actor(length - 1) % 2 != 0 &&
           !has_two_players()) {
        length--;
    }
    if (length > 0) {
        length--;
    } else if (course_extra() >= LESSON_ASKS && !session_asks_who_begins()) {
        record_set_flags(GAME_OWN_PILES | GAME_ASKS_WHO_BEGINS);
    } else {
        return REFUSED_NOTHING_TO_UNDO;
    }
    record_cut_to(length);
    begin_revision(true);
    session_note_help();
    return ACCEPTED;
}

enum refusal session_ask_hint(void)
{
    if (session_check_help() != ACCEPTED) {
        return REFUSED_HELP;
    }
    if (check_turn() == ACCEPTED) {
        session_note_help();
        now.hints_given++;
    }
    return check_turn();
}

void session_set(enum setting setting, uint8_t value)
{
    settings_store(setting, value);
    go_on_under_settings();
}
