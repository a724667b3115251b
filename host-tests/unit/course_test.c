// The lessons on each display: their pages, their slips, and how they pass.
#include <stdio.h>

#include "session/course.h"
#include "unit/native.h"
#include "view/pages.h"

static void choose_side(bool is_right)
{
    if (session_asks_who_begins()) {
        ask("begin %s", oracle_wins(heap_now(), variant_now()) == is_right
                            ? "me"
                            : "machine");
    }
}

static void win_games(int games)
{
    for (; games > 0; games--) {
        ask("new");
        choose_side(true);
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
    assert_contains(ask("lesson 1"),
                    " 1: Who takes the last one loses.\n 5: So leave");
    char expected[128];
    int pile = heap_now().piles[0];
    snprintf(
        expected, sizeof expected,
        "slip: the win was take 1 %d\nLeave just one\npiles 0\nmachine wins",
        pile - 1);
    assert_contains(ask("take 1 %d", pile), expected);
    assert_contains(ask("lesson %d", LESSON_COUNT + 1),
                    "error: no such lesson; they are 1 to ");
    assert_contains(ask("lesson 0"), "error: no such lesson");
    assert_contains(ask("lesson"), "error: usage: lesson N");
    assert_contains(ask("lesson 11"), "your turn");
    assert_contains(ask("settings"), "rules misere, takes 1-3\n");
}

// Returns how many presses it took.
static int read_through(enum screen screen)
{
    int presses = 0;
    for (; look().screen == screen; presses++) {
        assert_true(presses < 100);
        picture_as_text();
        press("S");
    }
    return presses;
}

static void open_lesson(int lesson)
{
    open_menu_at(ITEM_LESSONS);
    press("S");
    while (look().menu.value != lesson) {
        press("D");
    }
    press("S");
}

static void the_keys_lead_through_a_lesson_to_the_next(void **)
{
    open_lesson(LESSON_last);
    press("SUU");
    assert_int_equal(look().screen, SCREEN_PLAY);
    assert_false(look().is_lesson);
    open_lesson(LESSON_last);
    read_through(SCREEN_LESSON);
    assert_true(look().screen == SCREEN_PLAY && look().is_lesson);
    play_out(true);
    win_games(1);
    press(".");
    assert_int_equal(look().result.offer, OFFER_NONE);
    win_games(1);
    press(". R");
    read_through(SCREEN_LESSON);
    assert_contains(ask("settings"), "lesson 2\n");
}

// Every figure shows piles; your moves win, and the machine's are legal.
static void each_lesson_has_a_worked_game_that_you_win(void **)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        int your_moves = 0, reasons = 0;
        enum text last = 0;
        for (open_lesson(lesson); look().screen == SCREEN_LESSON; press("S")) {
            struct view view = look();
            picture_as_text();
            if (view.layout != LAYOUT_FIGURE) {
                continue;
            }
            last = view.turn.caption;
            struct heap heap = heap_of(&view.piles);
            struct variant variant = variant_of(&view.rules);
            assert_true(view.marked.count == 0 ||
                        oracle_is_legal(heap, variant, take_of(view.marked)));
            if (last == TEXT_TAKE || last == TEXT_ADD) {
                assert_false(oracle_wins(
                    oracle_after(heap, take_of(view.marked)), variant));
                your_moves++;
            }
            reasons +=
                last == CAPTION_REASON && view.turn.drawing == DRAW_PATTERN;
        }
        assert_true(your_moves > 0 && reasons == your_moves);
        assert_int_equal(last, TEXT_YOU_WIN);
    }
}

static void the_pupil_finds_the_first_verdicts_from_the_moves(void **)
{
    int questions = 0;
    for (open_lesson(LESSON_verdicts); look().screen == SCREEN_LESSON;) {
        struct view view = look();
        if (view.layout != LAYOUT_FIGURE ||
            view.turn.caption != TEXT_ANSWER_V) {
            press("S");
            continue;
        }
        struct heap heap = heap_of(&view.piles);
        struct variant variant = variant_of(&view.rules);
        bool is_v = oracle_wins(heap, variant), says_p = ++questions % 2;
        press(says_p ? "RS" : "LRS");
        assert_int_equal(look().turn.caption,
                         is_v ? (says_p ? TEXT_WRONG_V : TEXT_RIGHT_V)
                              : (says_p ? TEXT_RIGHT_P : TEXT_WRONG_P));
        int moves = 0;
        for (press("S");
             look().turn.caption == (is_v ? TEXT_LEAVES_P : TEXT_LEAVES_V);
             press("S"), moves++) {
            assert_int_not_equal(
                oracle_wins(oracle_after(heap, take_of(look().marked)),
                            variant),
                is_v);
        }
        struct take takes[MOST_TAKES];
        assert_int_equal(moves, is_v ? 1 : oracle_takes(heap, variant, takes));
    }
    assert_int_equal(questions, 6);
}

static void the_page_that_was_showing_outlasts_a_power_cut(void **)
{
    ask("take 2 1");
    struct heap game = heap_now();
    open_lesson(LESSON_groups);
    press("SSSSS");
    enum text caption = look().turn.caption;
    finish_saving();
    boot();
    assert_true(look().screen == SCREEN_LESSON &&
                look().turn.caption == caption);
    press("M");
    finish_saving();
    boot();
    struct view view = look();
    struct heap resumed = heap_of(&view.piles);
    assert_int_equal(view.screen, SCREEN_PLAY);
    assert_memory_equal(&resumed, &game, sizeof game);
}

// Slips, and steps to the end. Returns whether a winning move was given away.
static bool slip_gives_move_away(void)
{
    struct heap before = heap_now();
    struct take slip = oracle_find(before, variant_now(), false);
    ask("take %d %d", slip.pile + 1, slip.count);
    assert_true(look().turn.caption == TEXT_SLIP &&
                look().marked.count == slip.count);
    press("S");
    struct view second = look(), last = second;
    struct heap shown = heap_of(&second.piles);
    assert_false(oracle_wins(oracle_after(shown, take_of(second.marked)),
                             variant_now()));
    for (; look().screen == SCREEN_SLIP; press("S")) {
        last = look();
    }
    assert_true(last.layout == LAYOUT_TEXT &&
                last.text.lines[1] == text_of_lesson(LESSON_groups));
    struct heap after = heap_now();
    assert_memory_equal(&after, &before, sizeof before);
    assert_int_equal(second.mover == ACTOR_YOU,
                     memcmp(&shown, &before, sizeof before) == 0);
    return second.mover == ACTOR_YOU;
}

static void the_first_slip_is_punished_and_the_second_gets_the_move(void **)
{
    ask("lesson 8");
    assert_false(slip_gives_move_away());
    assert_true(slip_gives_move_away());
    ask("new");
    assert_false(slip_gives_move_away());
}

static void the_groups_are_drawn_until_the_first_win(void **)
{
    for (int lesson = 7; lesson <= 10; lesson++) {
        ask("lesson %d", lesson);
        assert_int_equal(look().turn.drawing,
                         lesson == 8 || lesson == 9 ? DRAW_GROUPS : DRAW_PILES);
        play_out(true);
        ask("new");
        assert_int_equal(look().turn.drawing, DRAW_PILES);
    }
}

static void the_wrong_side_is_a_slip_only_in_a_lesson(void **)
{
    ask("first ask");
    assert_string_equal(ask("new"), "piles 3 3 3\nwho begins?\nok\n");
    assert_contains(ask("take 1 1"), "error: type begin me, or begin machine");
    assert_contains(ask("begin"), "error: usage: begin me|machine");
    finish_saving();
    boot();
    assert_int_equal(look().screen, SCREEN_BEGIN);
    press(look().mover == ACTOR_YOU ? "RS" : "S");
    assert_true(look().screen == SCREEN_PLAY && look().mover == ACTOR_MACHINE);
    assert_false(session_flags() & GAME_SPOILT);
    assert_contains(ask("begin me"), "error: the game has begun");
    ask("new");
    assert_string_equal(ask("begin me"), "piles 3 3 3\nyour turn\nok\n");

    ask("lesson 14");
    for (int round = 0; round < 8; round++) {
        win_games(2);
        ask("new");
        struct heap start = heap_now();
        choose_side(false);
        assert_true(look().turn.caption == TEXT_WRONG_SIDE &&
                    course_run() == 0);
        read_through(SCREEN_SLIP);
        struct heap again = heap_now();
        assert_int_equal(look().screen, SCREEN_BEGIN);
        assert_memory_equal(&again, &start, sizeof start);
    }
}

static void the_exam_ends_in_a_finale_and_goes_on_as_a_run(void **)
{
    ask("lesson 15");
    win_games(4);
    assert_contains(ask("show"), "lesson 15: 4 of 5\n");
    win_games(1);
    press(".");
    struct view view = look();
    assert_true(view_is_finale(&view) && app_take_cue() == CUE_FINALE);
    assert_contains(ask("show"), "lesson 15 passed\n");
    win_games(2);
    assert_contains(ask("show"), "lesson 15: 7, best 7\n");
    ask("new");
    choose_side(false);
    finish_saving();
    boot();
    win_games(1);
    press(".");
    assert_true(look().lesson_run == 1 && look().result.best_run == 7);
    assert_contains(ask("lessons"), "15 The exam passed");

    assert_contains(ask("erase all"), "sure? type erase all yes");
    assert_int_equal(course_best_run(), 7);
    ask("erase all yes");
    assert_int_equal(course_best_run(), 0);
    assert_null(strstr(ask("lessons"), "passed"));
}

SUITE(course, TEST(a_run_outlasts_other_games_and_lessons),
      TEST(only_a_slip_or_help_breaks_the_run),
      TEST(the_console_states_the_idea_and_points_out_a_slip),
      TEST(the_keys_lead_through_a_lesson_to_the_next),
      TEST(each_lesson_has_a_worked_game_that_you_win),
      TEST(the_pupil_finds_the_first_verdicts_from_the_moves),
      TEST(the_page_that_was_showing_outlasts_a_power_cut),
      TEST(the_first_slip_is_punished_and_the_second_gets_the_move),
      TEST(the_groups_are_drawn_until_the_first_win),
      TEST(the_wrong_side_is_a_slip_only_in_a_lesson),
      TEST(the_exam_ends_in_a_finale_and_goes_on_as_a_run))
