// The lessons, under each display's catalog: that they teach, and how they
// pass.
#include <stdio.h>

#include "session/course.h"
#include "simulator/chance.h"
#include "support/pupil.h"
#include "unit/native.h"

constexpr int TUTOR_LESSON = 5;

static uint64_t seed;

// Tries each move on the cursor, as the tutor's lesson says to.
static bool tutor_approves(struct take take)
{
    const char *pile = device_has_piles_in_rows ? "D" : "R";
    const char *more = device_has_piles_in_rows ? "L" : "U";
    press(".");
    press(pile);
    while (look().marked.pile != take.pile) {
        press(pile);
    }
    for (int presses = 0; presses < 9; presses++) {
        press(device_has_piles_in_rows ? "R" : "D");
    }
    while (look().marked.count != take.count) {
        press(more);
    }
    return look().turn.has_tutor && look().turn.keeps_winning;
}

// With no idea that fits, any move.
static struct take choose(int lessons_known)
{
    struct take takes[MOST_TAKES];
    int count = pupil_moves(heap_now(), variant_now(), lessons_known, takes);
    if (count == 0) {
        count = oracle_takes(heap_now(), variant_now(), takes);
        for (int i = 0; i < count && lessons_known == TUTOR_LESSON; i++) {
            if (tutor_approves(takes[i])) {
                return takes[i];
            }
        }
    }
    return takes[chance_between(&seed, 0, count - 1)];
}

static bool play_game(int lessons_known)
{
    while (!oracle_is_over(heap_now(), variant_now())) {
        struct take take = choose(lessons_known);
        assert_int_equal(session_take((struct move){(uint8_t)take.pile,
                                                    (uint8_t)take.count}),
                         ACCEPTED);
        ask("show");
    }
    return session_winner() == ACTOR_YOU;
}

static void a_pupil_passes_each_lesson_on_its_ideas_alone(void **)
{
    assert_int_equal(LESSON_COUNT, ALL_LESSONS);
    ask("level 1"); // none of these may matter
    ask("players 2");
    ask("first machine");
    ask("tutor on");
    struct saved_score score = saved.score;
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        ask("lesson %d", lesson);
        for (int game = 1; game <= 200; game++) {
            struct heap start = heap_now();
            assert_true(oracle_wins(start, variant_now()));
            assert_int_equal(session_mover(), ACTOR_YOU);
            assert_int_equal(session_has_tutor(), lesson == TUTOR_LESSON);
            assert_true(play_game(lesson));
            assert_int_equal(course_next(),
                             (lesson - (game < 3)) % LESSON_COUNT);
            ask("new");
            struct heap next = heap_now();
            assert_memory_not_equal(&start, &next, sizeof next);
        }
    }
    assert_memory_equal(&saved.score, &score, sizeof score);
}

// Every move that the pupil likes wins, and there is one from every V position:
// so the pupil beats any opponent.
static void the_course_is_complete(void **)
{
    for (int rules = 0; rules < 4; rules++) {
        struct variant variant = {rules < 2 ? TAKES_ANY : TAKES_1_TO_3,
                                  rules % 2};
        struct position position = {.piles = catalog_piles};
        while (next_position(&position, catalog_matches)) {
            struct heap heap = heap_of(&position);
            assert_int_equal(pupil_likes(heap, variant, ALL_LESSONS),
                             !oracle_wins(heap, variant));
        }
        ask("first you");
        ask("new 1");
        ask("rules %s %s", rules % 2 ? "misere" : "normal",
            rules < 2 ? "" : "3");
        struct position largest = {catalog_piles, {0}};
        memset(largest.matches, catalog_matches, catalog_piles);
        for (position = (struct position){.piles = catalog_piles};
             sorted_next(&position, &largest);) {
            if (oracle_wins(heap_of(&position), variant)) {
                assert_int_equal(setup_lay_out(&position), ACCEPTED);
                assert_true(play_game(ALL_LESSONS));
            }
        }
    }
}

static void guessing_rarely_passes(void **)
{
    enum { PUPILS = 300, GAMES = 10 };
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        int passes = 0, wins = 0;
        for (int pupil = 0; pupil < PUPILS; pupil++) {
            saved.progress = (struct progress){};
            for (int game = 0; game < GAMES; game++) {
                setup_start_lesson((uint8_t)(lesson - 1));
                wins += play_game(0);
            }
            passes +=
                progress_is_passed(&saved.progress, (uint8_t)(lesson - 1));
        }
        if (device_has_key_ladder) {
            print_message(
                "lesson %2d: guessing wins %4.1f%% of games, and passes "
                "%4.1f%% of times within %d\n",
                lesson, 100.0 * wins / PUPILS / GAMES, 100.0 * passes / PUPILS,
                GAMES);
        }
        assert_true(lesson <= 2 || passes < PUPILS / 50);
    }
}

static void win_games(int games)
{
    for (; games > 0; games--) {
        ask("new");
        play_out(true);
    }
}

static void only_a_slip_or_help_breaks_the_run(void **)
{
    static const char *const breakers[] = {"hint", "why", "solve 1 2", "table"};
    ask("lesson 3");
    for (size_t i = 0; i <= COUNT_OF(breakers); i++) {
        win_games(2);
        assert_contains(ask("show"), "you win\nlesson 3: 2 of 3\n");
        ask("new");
        if (i < COUNT_OF(breakers)) {
            ask("%s", breakers[i]);
        } else {
            struct take take = oracle_find(heap_now(), variant_now(), true);
            ask("take %d %d", take.pile + 1, take.count);
            ask("undo");
        }
        play_out(true);
        assert_contains(ask("show"), "lesson 3: 0 of 3\n");
    }
    win_games(2);
    ask("new");
    play_out(false);
    assert_contains(ask("show"), "machine wins\nlesson 3: 0 of 3\n");

    win_games(2);
    ask("solve 1 2"); // between games
    ask("lesson 3");
    struct heap start = heap_now();
    finish_saving();
    boot();
    struct heap resumed = heap_now();
    assert_memory_equal(&resumed, &start, sizeof start);
    assert_contains(ask("settings"), "lesson 3\nrules misere\n");
    play_out(true);
    assert_contains(ask("lessons"), "2 Singles\n3 Twins passed\n4 A third");
    assert_contains(ask("game marienbad"), "ok");
    assert_contains(ask("new"), "machine takes");
}

static void a_run_outlasts_other_games_and_lessons(void **)
{
    ask("lesson 3");
    win_games(2);
    ask("game marienbad");
    ask("hint");
    play_out(false);
    ask("lesson 4");
    play_out(false);
    ask("lesson 3");
    play_out(true);
    assert_contains(ask("show"), "lesson 3 passed");
}

static void the_console_states_the_idea_and_points_out_a_slip(void **)
{
    assert_contains(ask("lesson 1"), "Who takes the last one loses.\nSo leave");
    char expected[128];
    int pile = heap_now().piles[0];
    snprintf(
        expected, sizeof expected,
        "slip: the win was take 1 %d\nLeave just one\npiles 0\nmachine wins",
        pile - 1);
    assert_contains(ask("take 1 %d", pile), expected);
    assert_contains(ask("lesson 14"),
                    "error: no such lesson; they are 1 to 13");
    assert_contains(ask("lesson 0"), "error: no such lesson");
    assert_contains(ask("lesson"), "error: usage: lesson N");
    assert_contains(ask("lesson 11"), "your turn");
    assert_contains(ask("settings"), "rules misere, takes 1-3\n");
}

static void the_keys_lead_through_a_lesson_to_the_next(void **)
{
    open_menu_at(ITEM_LESSONS);
    press("SS");
    assert_int_equal(look().screen,
                     device_has_words ? SCREEN_LESSON : SCREEN_PLAY);
    press(device_has_words ? "SUUSSS" : "");
    assert_true(look().screen == SCREEN_PLAY && look().is_lesson);
    while (heap_now().piles[0] <= 3) {
        ask("new");
    }
    struct heap start = heap_now();
    press("S");
    assert_int_equal(look().screen, SCREEN_SLIP);
    assert_int_equal(look().marked.count, start.piles[0] - 1);
    finish_saving();
    boot();
    assert_int_equal(look().screen, SCREEN_SLIP);
    press(". S");
    assert_int_equal(look().piles.matches[0], start.piles[0]);
    play_out(true);
    win_games(2);
    press(".");
    assert_int_equal(look().result.offer, OFFER_NONE);
    win_games(1);
    press(". R");
    press(device_has_words ? "SSSS" : "");
    assert_contains(ask("settings"), "lesson 2\n");
}

SUITE(course, TEST(a_pupil_passes_each_lesson_on_its_ideas_alone),
      TEST(the_course_is_complete), TEST(guessing_rarely_passes),
      TEST(a_run_outlasts_other_games_and_lessons),
      TEST(only_a_slip_or_help_breaks_the_run),
      TEST(the_console_states_the_idea_and_points_out_a_slip),
      TEST(the_keys_lead_through_a_lesson_to_the_next))
