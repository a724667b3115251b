#include "session.h"

#include "../save/saved.h"
#include "course.h"
#include "score.h"

static struct session now;
static struct saved_game *const game = &saved.game;

const struct session *session_now(void)
{
    return &now;
}

const struct rules *session_rules(void)
{
    return &game->rules;
}

const struct history *session_history(void)
{
    return &game->history;
}

uint8_t session_flags(void)
{
    return game->flags;
}

// 0 for you or player 1, and 1 for the other side.
static uint8_t side_of(uint8_t move_index)
{
    bool other_side_began = game->flags & GAME_OTHER_SIDE_BEGAN;
    return (uint8_t)(move_index + other_side_began) % 2;
}

enum actor session_actor(uint8_t move_index)
{
    enum actor first =
        game->flags & GAME_TWO_PLAYERS ? ACTOR_PLAYER_1 : ACTOR_YOU;
    return first + side_of(move_index);
}

enum actor session_mover(void)
{
    return session_actor(game->history.length);
}

enum actor session_winner(void)
{
    return session_actor(game->history.length +
                         !rules_stuck_player_wins(&game->rules));
}

enum actor session_loser(void)
{
    return session_actor(game->history.length +
                         rules_stuck_player_wins(&game->rules));
}

struct advice session_advice(const struct position *position)
{
    return table_look_up(now.table, position);
}

bool session_has_stock_rules(void)
{
    struct rules stock = catalog_games[now.game].rules;
    return rules_agree(&game->rules, &stock, MAX_TAKE);
}

bool session_is_first_turn(void)
{
    return game->history.length <= 1;
}

uint8_t session_goal(void)
{
    if (course_is_in_lesson()) {
        return course_lesson_has(LESSON_RACE) ? LESSON_RACE_GOAL : 0;
    }
    return catalog_games[now.game].kind == GAME_TOTAL && now.position.piles == 1
               ? game->history.start.matches[0]
               : 0;
}

bool session_has_tutor(void)
{
    return course_is_in_lesson() ? course_lesson_has(LESSON_TUTOR)
                                 : settings_get(SETTING_TUTOR);
}

NOINLINE static bool has_two_players(void)
{
    return settings_get(SETTING_TWO_PLAYERS) && !course_is_in_lesson();
}

static void add_flag(enum game_flag flag)
{
    saved_set(&game->flags, game->flags | flag);
}

// A win counts at the lowest level met, whatever the setting is by the end.
static uint8_t note_level(void)
{
    uint8_t level =
        course_is_in_lesson() ? LEVEL_COUNT - 1 : score_playing_level();
    if (level < game->level) {
        session_leave(); // that level
        saved_set(&game->level, level);
    }
    return level;
}

static bool is_scored(void)
{
    return !(game->flags & (GAME_UNSCORED | GAME_OWN_PILES));
}

static void count_result(void)
{
    bool is_won = session_winner() != ACTOR_MACHINE;
    if (game->history.length == 1) {
        // The machine has not played, or the player has not.
        note_level();
        if (session_actor(0) == ACTOR_MACHINE) {
            add_flag(is_won ? GAME_HELPED : GAME_UNSCORED);
        }
    }
    bool is_helped = game->flags & GAME_HELPED;
    if (is_scored()) {
        score_count(game->level, !is_won     ? STAT_LOSSES
                                 : is_helped ? STAT_HELPED_WINS
                                             : STAT_WINS);
    } else if (course_is_in_lesson() && is_won && !is_helped) {
        course_count_win();
    }
    add_flag(GAME_UNSCORED);
}

void session_leave(void)
{
    if (is_scored() && (game->flags & GAME_SPOILT)) {
        score_end_streak(game->level);
    }
}

void session_note_help(void)
{
    if (!now.is_over) {
        add_flag(GAME_HELPED);
        course_break_run();
    }
}

static void check_for_end(void)
{
    now.is_over = !position_has_move(&now.position, &game->rules);
}

static void play(struct move move)
{
    saved_note_change(history_add(&game->history, move));
    saved_note_change(&game->history.length);
    position_play(&now.position, move);
    check_for_end();
    if (now.is_over) {
        count_result();
    }
}

static void let_machine_move(void)
{
    if (!now.is_over && session_mover() == ACTOR_MACHINE) {
        play(opponent_choose(now.table, &game->history.start, &now.position,
                             note_level()));
    }
}

// A finished game keeps its players, and so its winner.
static void go_on_under_settings(void)
{
    if (now.is_over) {
        return;
    }
    uint8_t flags = game->flags & (uint8_t)~GAME_TWO_PLAYERS;
    if (has_two_players()) {
        flags |= GAME_TWO_PLAYERS;
    }
    if (settings_get(SETTING_TUTOR) && !course_is_in_lesson()) {
        flags |= GAME_HELPED; // a look is enough
    }
    saved_set(&game->flags, flags);
    let_machine_move();
}

// Replays the record, and goes on from there. False if a move is illegal.
static bool begin_revision(bool was_undone)
{
    if (!history_replay(&game->history, &game->rules, &now.position)) {
        return false;
    }
    now.table = catalog_find_table(&game->rules, now.position.piles);
    now.revision++;
    now.first_new_move = game->history.length;
    now.was_undone = was_undone;
    if (session_has_stock_rules()) {
        add_flag(GAME_STOCK_RULES);
    }
    check_for_end();
    // A lesson starts V, so only a slip leaves the player on a P.
    now.has_slipped = course_is_in_lesson() && !now.is_over &&
                      !session_advice(&now.position).winning;
    go_on_under_settings();
    return true;
}

enum refusal session_check(const struct rules *rules,
                           const struct position *position)
{
    if (position->piles > catalog_piles) {
        return REFUSED_TOO_MANY_PILES;
    }
    const ROM struct table *table = catalog_find_table(rules, position->piles);
    if (table == ROM_NULL) {
        return REFUSED_NO_TABLE;
    }
    if (position_largest_pile(position) > table->matches) {
        return position->piles > 1 ? REFUSED_PILE_TOO_LARGE
                                   : REFUSED_LONE_PILE_TOO_LARGE;
    }
    return position_has_move(position, rules) ? ACCEPTED : REFUSED_NO_MOVE;
}

void session_begin(uint8_t index, const struct rules *rules,
                   const struct position *start, uint8_t flags)
{
    saved_let_game_go();
    now.game = index;
    saved_set_word(&game->id, catalog_games[index].id);
    saved_copy(&game->rules, rules, sizeof *rules);
    // The old moves stay: wiping them would only wear the EEPROM.
    saved_copy(&game->history.start, start, sizeof *start);
    saved_set(&game->history.length, 0);
    saved_set(&game->level, LEVEL_COUNT - 1);
    saved_set(&game->flags, flags);
    begin_revision(false);
}

enum refusal session_resume(void)
{
    const struct position *start = &game->history.start;
    if (game->level >= LEVEL_COUNT) { // it indexes the score
        saved_set(&game->level, LEVEL_COUNT - 1);
    }
    // A game that this build does not know goes on as a variant of the first.
    now.game = catalog_game_count - 1;
    while (now.game > 0 && catalog_games[now.game].id != game->id) {
        now.game--;
    }
    for (uint8_t pile = start->piles; pile < MAX_PILES; pile++) {
        if (start->matches[pile] > 0) {
            return REFUSED_NO_MOVE;
        }
    }
    enum refusal refusal = session_check(&game->rules, start);
    return refusal != ACCEPTED || begin_revision(false) ? refusal
                                                        : REFUSED_TAKE;
}

void session_set_aside(struct saved_game *copy)
{
    *copy = *game;
    saved_set(&game->flags, 0); // so that leaving it ends no streak
}

enum refusal session_take(struct move move)
{
    if (now.is_over) {
        return REFUSED_GAME_OVER;
    }
    if (move.pile >= now.position.piles) {
        return REFUSED_NO_SUCH_PILE;
    }
    if (move.count > now.position.matches[move.pile]) {
        return REFUSED_TOO_FEW_LEFT;
    }
    if (!rules_allow(&game->rules, move.count)) {
        return REFUSED_TAKE;
    }
    saved_let_game_go();
    if (game->flags & GAME_TWO_PLAYERS) {
        session_leave();
        add_flag(GAME_UNSCORED);
    }
    bool could_win = session_advice(&now.position).winning;
    play(move);
    // Even with no move left, the table has the verdict.
    bool slips = could_win && session_advice(&now.position).winning;
    if (slips) {
        if (is_scored()) {
            note_level();
        }
        add_flag(GAME_SPOILT);
        course_break_run();
    }
    now.has_slipped = slips && course_is_in_lesson();
    let_machine_move();
    return ACCEPTED;
}

enum refusal session_undo(void)
{
    uint8_t length = game->history.length;
    do {
        if (length-- == 0) {
            return REFUSED_NOTHING_TO_UNDO;
        }
    } while (side_of(length) != 0 && !has_two_players());
    saved_set(&game->history.length, length);
    begin_revision(true);
    session_note_help();
    return ACCEPTED;
}

NOINLINE enum refusal session_ask_hint(void)
{
    if (now.is_over) {
        return REFUSED_GAME_OVER;
    }
    session_note_help();
    now.hints_given++;
    return ACCEPTED;
}

void session_set(enum setting setting, uint8_t value)
{
    settings_store(setting, value);
    go_on_under_settings();
}
