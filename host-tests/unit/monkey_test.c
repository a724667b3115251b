// A million random events through the portable firmware and one display.
#include "session/self_test.h"
#include "simulator/chance.h"
#include "support/monkey_lines.h"
#include "unit/native.h"

constexpr int EVENTS = 1000000;

static void draw(void)
{
    struct view view = look();
    picture_as_text();
    if (view.screen == SCREEN_PLAY && view.mover != ACTOR_MACHINE) {
        assert_memory_equal(&view.piles, &session_now()->position,
                            sizeof view.piles);
        assert_true(
            oracle_is_legal(heap_now(), variant_now(), take_of(view.marked)));
    }
}

// Every move is legal, and level 5 has given no win away since `from`.
static void check_game(int from, bool is_perfect)
{
    struct variant variant = variant_now();
    struct heap heap = heap_of(&saved.game.history.start);
    for (uint8_t index = 0; index < saved.game.history.length; index++) {
        struct take take = take_of(history_move(&saved.game.history, index));
        assert_true(oracle_is_legal(heap, variant, take));
        struct heap after = oracle_after(heap, take);
        if (index >= from && is_perfect &&
            session_actor(index) == ACTOR_MACHINE) {
            assert_false(oracle_wins(heap, variant) &&
                         oracle_wins(after, variant));
        }
        heap = after;
    }
    struct heap now = heap_now();
    assert_memory_equal(&heap, &now, sizeof heap);
    assert_true(session_now()->is_over || session_mover() != ACTOR_MACHINE);
}

static void type_something(uint64_t *seed)
{
    const char *line = monkey_line(
        seed,
        catalog_games[chance_between(seed, 0, catalog_game_count - 1)].name);
    hear();
    for (; *line != '\0'; line++) {
        console_receive((uint8_t)*line);
    }
    for (int step = 0; step < 16; step++) {
        app_serve_console(); // the reply is left to trickle out among other
                             // events
    }
}

static void restart(uint64_t *seed)
{
    bool is_saved = chance_between(seed, 0, 1);
    if (is_saved) {
        finish_saving();
    }
    struct saved before = saved;
    boot();
    assert_true(!is_saved || memcmp(&saved, &before, sizeof saved) == 0);
}

static void a_million_events_break_nothing(void **)
{
    uint64_t seed = catalog_matches;
    int games_ended = 0;
    boot();
    finish_saving();
    for (int event = 0; event < EVENTS; event++) {
        uint8_t revision = session_now()->revision;
        int moves = saved.game.history.length;
        bool was_over = session_now()->is_over;
        int kind = chance_between(&seed, 0, 999);
        if (kind < 10) {
            press(kind % 2
                      ? "MUS"
                      : "M"); // the lower items are too far to find by luck
            for (int steps = chance_between(&seed, 0, ITEM_COUNT); steps > 0;
                 steps--) {
                press_key(KEY_DOWN);
            }
        } else if (kind < 15) {
            press(device_has_back_key ? "B" : "");
            self_test_note_keys((uint8_t)(event % 32), 0, true);
        } else if (kind < 450) {
            app_key((struct key_event){
                (enum key) "\0\0\1\1\1\2\2\3\3\4\4\4\4\6\7\2"[kind % 16],
                kind % 16 == 15});
        } else if (kind < 750) {
            wait_beats(kind % 10 == 0 ? 20 : 1);
        } else if (kind < 850) {
            journal_step();
        } else if (kind < 970) {
            if (!app_serve_console() && console_has_byte()) {
                assert_between(console_take_byte(), '\n', '}');
            }
        } else if (kind < 996) {
            type_something(&seed);
        } else if (kind < 998) {
            app_warn((enum warning)chance_between(&seed, WARNING_NO_BACKPACK,
                                                  WARNING_BATTERY_LOW));
        } else {
            restart(&seed);
        }
        assert_true(saved.settings[SETTING_SOUND] || self_test_is_running() ||
                    app_take_cue() == CUE_NONE);
        if (app_has_new_view()) {
            draw();
        }
        if (revision != session_now()->revision ||
            moves != saved.game.history.length) {
            check_game(revision == session_now()->revision
                           ? moves
                           : session_now()->first_new_move,
                       saved.settings[SETTING_LEVEL] == LEVEL_COUNT - 1 ||
                           saved.course.lesson > 0);
        }
        games_ended += !was_over && session_now()->is_over;
    }
    assert_true(games_ended > 500);
}

SUITE(monkey, TEST(a_million_events_break_nothing))
