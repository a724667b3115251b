#include "record.h"

#include "../save/saved.h"

static struct saved_game *const game = &saved.game;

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

enum actor session_actor(uint8_t move_index)
{
    enum actor first =
        game->flags & GAME_TWO_PLAYERS ? ACTOR_PLAYER_1 : ACTOR_YOU;
    bool other_side_began = game->flags & GAME_OTHER_SIDE_BEGAN;
    return first + (uint8_t)(move_index + other_side_began) % 2;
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

const struct saved_game *record_whole(void)
{
    return game;
}

uint16_t record_id(void)
{
    return game->id;
}

uint8_t record_level(void)
{
    return game->level < LEVEL_COUNT ? game->level : LEVEL_COUNT - 1;
}

// The old moves stay: wiping them would only wear the EEPROM.
void record_begin(uint16_t id, const struct rules *rules,
                  const struct position *start)
{
    saved_let_game_go();
    saved_set_word(&game->id, id);
    saved_copy(&game->rules, rules, sizeof *rules);
    saved_copy(&game->history.start, start, sizeof *start);
    record_cut_to(0);
    record_set_level(LEVEL_COUNT - 1);
}

void record_set_flags(uint8_t flags)
{
    saved_set(&game->flags, flags);
}

void record_add_flag(enum game_flag flag)
{
    record_set_flags(game->flags | flag);
}

void record_set_level(uint8_t level)
{
    saved_set(&game->level, level);
}

void record_add_move(struct move move)
{
    saved_note_change(history_add(&game->history, move));
    saved_note_change(&game->history.length);
}

void record_cut_to(uint8_t moves)
{
    saved_set(&game->history.length, moves);
}
