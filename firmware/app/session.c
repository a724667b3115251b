#include "app/session.h"

#include "app/score.h"
#include "game/dice.h"

enum { FEWEST_RANDOM_PILES = 3 };

static struct session now;
static struct saved_game *const game = &saved.game;

const struct session *session_now(void)
{
    return &now;
}

static uint8_t actor_among(bool two_players, uint8_t move_index)
{
    bool other_side_began = game->flags & GAME_OTHER_SIDE_BEGAN;
    uint8_t side = (move_index + other_side_began) % 2;
    return two_players ? ACTOR_PLAYER_1 + side : side;
}

uint8_t session_actor(uint8_t move_index)
{
    return actor_among(game->flags & GAME_TWO_PLAYERS, move_index);
}

uint8_t session_lead(void)
{
    bool last_mover_won = now.is_over && !rules_stuck_player_wins(&game->rules);
    return session_actor((uint8_t)(game->history.length + last_mover_won));
}

bool session_is_winning(const struct position *position)
{
    return table_look_up(now.table, position).winning;
}

bool session_is_first_turn(void)
{
    return game->history.length <= 1;
}

bool session_counts_up(void)
{
    return catalog_games[now.game].kind == GAME_TOTAL &&
           now.position.piles == 1;
}

static void add_flag(uint8_t flag)
{
    saved_set(&game->flags, game->flags | flag);
}

// A win counts at the lowest level met, whatever the setting is by the end.
static uint8_t note_level(void)
{
    uint8_t level = score_playing_level();
    if (level < game->level) {
        saved_set(&game->level, level);
    }
    return level;
}

static void count_result(void)
{
    if (game->flags & GAME_UNSCORED) {
        return;
    }
    add_flag(GAME_UNSCORED);
    if (game->history.length == 1) {
        // The machine has not played, or the player has not.
        note_level();
        if (session_actor(0) == ACTOR_MACHINE) {
            add_flag(GAME_HELPED);
        }
    }
    uint8_t result =
        game->flags & GAME_HELPED ? FIGURE_HELPED_WINS : FIGURE_WINS;
    score_count(game->level,
                session_lead() == ACTOR_MACHINE ? FIGURE_LOSSES : result);
}

static void begin_turn(void)
{
    now.is_over = !position_has_move(&now.position, &game->rules);
    now.hint.count = 0;
}

static void play(struct move move)
{
    saved_note_change(history_add(&game->history, move));
    saved_note_change(&game->history.length);
    position_play(&now.position, move);
    begin_turn();
    if (now.is_over) {
        count_result();
    }
}

static void let_machine_move(void)
{
    if (!now.is_over && session_lead() == ACTOR_MACHINE) {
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
    if (saved.settings[SETTING_TWO_PLAYERS]) {
        flags |= GAME_TWO_PLAYERS;
    }
    if (saved.settings[SETTING_TUTOR]) {
        flags |= GAME_HELPED; // a look is enough
    }
    saved_set(&game->flags, flags);
    let_machine_move();
}

static void begin_edition(bool was_undone)
{
    now.edition++;
    now.first_new_move = game->history.length;
    now.was_undone = was_undone;
    begin_turn();
    go_on_under_settings();
}

static uint8_t check(const struct rules *rules, const struct position *position)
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

// The stored seed moves on with each draw, so that the next power-on draws
// something else even if nothing else differs.
static uint8_t draw(uint8_t sides)
{
    saved_set_word(&saved.seed, dice_roll());
    return dice_below(sides);
}

static bool other_side_begins(void)
{
    switch (saved.settings[SETTING_FIRST]) {
    case FIRST_MACHINE:
        return true;
    case FIRST_FAIR:
        return !saved.settings[SETTING_TWO_PLAYERS] &&
               !session_is_winning(&now.position);
    case FIRST_TOSS:
        return draw(2);
    default:
        return false;
    }
}

static bool has_stock_rules(void)
{
    struct rules stock = catalog_games[now.game].rules;
    return rules_agree(&game->rules, &stock, MAX_TAKE);
}

// Starts a game on piles that have passed check() under the saved rules.
static void begin_game(const struct position *start)
{
    now.position = *start;
    now.table = catalog_find_table(&game->rules, start->piles);
    // The old moves stay: wiping them would only wear the EEPROM.
    saved_copy(&game->history.start, start, sizeof *start);
    saved_set(&game->history.length, 0);
    saved_set(&game->level, LEVEL_COUNT - 1);
    uint8_t flags = game->flags & GAME_OWN_PILES;
    if (has_stock_rules()) {
        flags |= GAME_STOCK_RULES;
    }
    saved_set(&game->flags,
              other_side_begins() ? flags | GAME_OTHER_SIDE_BEGAN : flags);
    begin_edition(false);
}

static void draw_piles(struct position *start)
{
    uint8_t choices = (uint8_t)(catalog_piles - FEWEST_RANDOM_PILES + 1);
    do {
        *start = (struct position){
            .piles = (uint8_t)(FEWEST_RANDOM_PILES + draw(choices))};
        for (uint8_t pile = 0; pile < start->piles; pile++) {
            start->matches[pile] = (uint8_t)(1 + draw(catalog_matches));
        }
    } while (!position_has_move(start, &game->rules));
}

// What the player has not chosen comes from games.def, which may have changed
// since the game was saved.
void session_start_again(void)
{
    struct game stock = catalog_games[now.game];
    struct rules rules =
        game->flags & GAME_STOCK_RULES ? stock.rules : game->rules;
    bool is_drawn = stock.kind == GAME_RANDOM;
    struct position start = stock.start;
    if (is_drawn) {
        start = (struct position){catalog_piles, {catalog_matches}}; // largest
    }
    struct position wanted =
        game->flags & GAME_OWN_PILES ? game->history.start : start;
    if (check(&rules, &wanted) == ACCEPTED) {
        start = wanted;
    } else {
        rules = stock.rules;
        saved_set(&game->flags, GAME_STOCK_RULES);
    }
    saved_copy(&game->rules, &rules, sizeof rules);
    if (is_drawn && !(game->flags & GAME_OWN_PILES)) {
        draw_piles(&start);
    }
    begin_game(&start);
}

void session_choose_game(uint8_t index)
{
    now.game = index;
    saved_set_word(&game->id, catalog_games[index].id);
    saved_set(&game->flags, GAME_STOCK_RULES);
    session_start_again();
}

bool session_is_stock_game(void)
{
    return has_stock_rules() && !(game->flags & GAME_OWN_PILES);
}

uint8_t session_lay_out(const struct position *start)
{
    uint8_t refusal = check(&game->rules, start);
    if (refusal == ACCEPTED) {
        add_flag(GAME_OWN_PILES);
        begin_game(start);
    }
    return refusal;
}

uint8_t session_choose_rules(uint8_t ending, bool limit_of_three)
{
    struct rules rules;
    rules_init(&rules, ending, limit_of_three ? LIMIT_OF_THREE : MAX_TAKE);
    if (check(&rules, &game->history.start) != ACCEPTED) {
        return REFUSED_NO_LIMIT; // under the limit, every start has a table
    }
    saved_copy(&game->rules, &rules, sizeof rules);
    begin_game(&game->history.start);
    return ACCEPTED;
}

// A save may come from a build with other games, or from another board.
static bool restore(void)
{
    const struct position *start = &game->history.start;
    now.game = 0;
    while (catalog_games[now.game].id != game->id) {
        if (++now.game == catalog_game_count) {
            now.game = 0;
            return false;
        }
    }
    for (uint8_t pile = start->piles; pile < MAX_PILES; pile++) {
        if (start->matches[pile] > 0) {
            return false;
        }
    }
    return check(&game->rules, start) == ACCEPTED &&
           history_replay(&game->history, &game->rules, &now.position);
}

void session_resume(void)
{
    dice_stir(saved.seed);
    if (!restore()) {
        session_choose_game(now.game);
        return;
    }
    if (has_stock_rules()) {
        add_flag(GAME_STOCK_RULES); // 1.0.0 did not note it
    }
    now.table = catalog_find_table(&game->rules, now.position.piles);
    begin_edition(false);
}

uint8_t session_take(struct move move)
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
    if (saved.settings[SETTING_TWO_PLAYERS]) {
        add_flag(GAME_UNSCORED);
    }
    play(move);
    let_machine_move();
    return ACCEPTED;
}

uint8_t session_undo(void)
{
    struct history *history = &game->history;
    uint8_t length = history->length;
    do {
        if (length-- == 0) {
            return REFUSED_NOTHING_TO_UNDO;
        }
    } while (actor_among(saved.settings[SETTING_TWO_PLAYERS], length) ==
             ACTOR_MACHINE);

    for (uint8_t index = length; index < history->length; index++) {
        position_take_back(&now.position, history_move(history, index));
    }
    saved_set(&history->length, length);
    add_flag(GAME_HELPED);
    begin_edition(true);
    return ACCEPTED;
}

uint8_t session_ask_hint(void)
{
    if (now.is_over) {
        return REFUSED_GAME_OVER;
    }
    add_flag(GAME_HELPED);
    struct advice advice = table_look_up(now.table, &now.position);
    if (advice.winning) {
        now.hint = advice.move;
    }
    return ACCEPTED;
}

void session_set(uint8_t setting, uint8_t value)
{
    saved_set(&saved.settings[setting], value);
    go_on_under_settings();
}

uint8_t session_solve(const struct position *position, struct advice *advice)
{
    uint8_t refusal = check(&game->rules, position);
    if (refusal == ACCEPTED) {
        *advice = table_look_up(
            catalog_find_table(&game->rules, position->piles), position);
    }
    return refusal;
}
