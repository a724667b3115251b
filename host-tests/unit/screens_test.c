// The game by its five keys, as the LCD shows it.
#include "display/lcd_picture.h"
#include "unit/native.h"
#include "view/cue.h"

static void the_cursor_follows_the_arrows(void **)
{
    assert_lcd("Take 1        X|>3ii! 3iii 3iii");
    press("UUU");
    assert_lcd("Take 3        X|>3!!! 3iii 3iii");
    assert_int_equal(app_take_cue(), CUE_REFUSAL);
    press("D");
    assert_lcd("Take 2        X|>3i!! 3iii 3iii");
    assert_int_equal(app_take_cue(), CUE_KEY);
    press("RD");
    assert_lcd("Take 1        X| 3iii>3ii! 3iii");
    press("LL");
    assert_lcd("Take 1        X| 3iii 3iii>3ii!");
    ask("new 0 2 0 3");
    assert_lcd("Take 1        X| 0>2i! 0 3iii");
    press("R");
    assert_lcd("Take 1        X| 0 2ii 0>3ii!");
}

static void the_count_skips_takes_that_are_not_allowed(void **)
{
    ask("first you");
    ask("game test134");
    press("RU");
    assert_lcd("Take 3        X4| 3iii>5ii!!! 7iiiiiii");
    ask("game test2to5");
    ask("new 1 3");
    press("DUUR");
    assert_lcd("Take 3        Y5| 1i>3!!!");
}

static void the_machines_move_is_shown_within_two_seconds(void **)
{
    ask("new 3 5 3");
    press("ML RS");
    assert_lcd("I take 4| 3iii 4iiii 3iii");
    wait_beats(BEATS(320) + 2);
    assert_lcd("I take 4| 3iii>4!!!! 3iii");
    assert_int_equal(app_take_cue(), CUE_MACHINE);
    wait_beats(BEATS(1500));
    assert_lcd("Take 1        X|>3ii!0   3iii");
}

static void a_double_tap_makes_one_move_and_an_arrow_is_not_lost(void **)
{
    press("RSS");
    assert_int_equal(saved.game.history.length, 2);
    assert_int_equal(look().mover, ACTOR_YOU);
    press("SR");
    assert_int_equal(look().marked.pile, 2);
}

static void the_result_leads_to_the_review_and_the_next_game(void **)
{
    press("RS.");
    play_out(false);
    assert_lcd("I win!|SELECT: new game");
    assert_int_equal(app_take_cue(), CUE_LOSS);
    press(".");
    wait_beats(2);
    assert_lcd("I win!|UP: review");
    press("LU");
    assert_lcd("Turn 1 lost it| 3iii>3ii! 3iii");
    press("S");
    assert_lcd("Better: take 3|>3!!! 3iii 3iii");
    press("S");
    assert_lcd("Leave twins: 3 3| 0    3iii 3iii");
    press("S");
    assert_lcd("See lesson 3:|Twins");
    press("SS");
    assert_lcd("Take 1        X|>3ii! 3iii 3iii");
    ask("new 2");
    press("SU");
    assert_lcd("You win!|SELECT: new game");
    assert_int_equal(app_take_cue(), CUE_WIN);
    ask("first you");
    ask("new 1");
    press("SU");
    assert_lcd("You couldn't win|SELECT: new game");
}

static void the_tutor_judges_the_position_and_the_move(void **)
{
    press("ML");
    ask("tutor on");
    assert_contains(lcd(), "V Take 1>V    X|");
    press("UU");
    assert_contains(lcd(), "V Take 3>P    X|");
    press("DS.");
    assert_contains(lcd(), "P Take 1>V    X|");
}

static void tips_teach_the_rules_and_keys(void **)
{
    static const char *const cases[][2] = {{"fiammiferi", "Last match loses|"},
                                           {"fiammiferi", "LEFT/RIGHT: pile|"},
                                           {"fiammiferi", "UP/DOWN:how many|"},
                                           {"fiammiferi", "SELECT to play|"},
                                           {"fiammiferi", "Hold SELECT:menu|"},
                                           {"fiammiferi", "Take any number|"},
                                           {"fiammiferi", "from one pile|"},
                                           {"twentyone", "Take 1-3|"},
                                           {"race110", "Reach 110 to win|"},
                                           {"race110", "Add 1-10|"},
                                           {"test2to5", "Last move wins|"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ask("game %s", cases[i][0]);
        for (int beat = 0; strstr(lcd(), cases[i][1]) == nullptr; beat++) {
            assert_true(beat < BEATS(30000));
            wait_beats(1);
        }
    }
}

static void a_total_counts_up_and_a_long_pile_down(void **)
{
    ask("first you");
    ask("game race110");
    press("UUUU");
    assert_lcd("Add 5        Y10| 0+5=5      /110");
    press("S");
    wait_beats(BEATS(500));
    assert_lcd("I add 6| 5+6=11     /110");
    ask("game testdown");
    assert_lcd("Take 1       X14| 100-1=99");
    ask("game twentyone");
    assert_lcd("Take 1        X3|>21iiiiiiiiiiiiiiiiiiii!");
}

// Whatever the layout, the row holds each pile's count and as many matches.
static void every_layout_is_drawn_whole(void **)
{
    ask("players 2");
    struct position start = {.piles = catalog_piles};
    for (int skip = 0; next_position(&start, catalog_matches); skip++) {
        if (skip % 7 != 0 || setup_lay_out(&start) != ACCEPTED) {
            continue;
        }
        ask("show");
        const char *row = strchr(lcd(), '|');
        for (int pile = 0; pile < start.piles; pile++) {
            row = strpbrk(row, "0123456789");
            assert_int_equal(*row++ - '0', start.matches[pile]);
            assert_int_equal(strspn(row, "i!"), start.matches[pile]);
        }
    }
}

static void it_goes_dark_and_the_waking_key_does_nothing(void **)
{
    press("U");
    wait_beats(BEATS(179000));
    assert_int_equal(look().screen, SCREEN_PLAY);
    assert_false(app_wants_sleep());
    wait_beats(BEATS(5000));
    assert_lcd("|");
    assert_true(app_wants_sleep());
    app_woke();
    assert_false(app_wants_sleep());
    press("U");
    assert_contains(lcd(), "|>3i!! 3iii 3iii");
}

// Or the blink would open on the piles with the marked matches hidden.
static void each_part_of_the_machines_move_begins_a_new_picture(void **)
{
    press("S");
    while (look().turn.machine_is_pausing) {
        wait_beats(1);
    }
    assert_int_equal(look().age, 0);
    while (look().mover == ACTOR_MACHINE) {
        wait_beats(1);
    }
    assert_int_equal(look().age, 0);
}

static void two_losses_offer_lessons_and_two_wins_the_next_game(void **)
{
    play_out(false);
    press("S");
    play_out(false);
    assert_lcd("I win!|RIGHT: lessons");
    press("R");
    assert_lcd("Lesson 1|The last one");
    press("L S");
    play_out(true);
    press(". S");
    play_out(true);
    press(".");
    assert_lcd("You win!|RIGHT: next game");
    press("R");
    assert_contains(ask("settings"), "game marienbad");
    play_out(true);
    press(".");
    assert_lcd("You win!|SELECT: new game");
}

static void a_new_player_hears_of_the_menu_after_one_move(void **)
{
    press("S.");
    wait_beats(2);
    assert_contains(lcd(), "Hold SELECT:menu|");
    press("MDDS S.");
    wait_beats(2);
    assert_contains(lcd(), "Take 1");
}

static void the_lcd_steps_through_the_groups_by_size(void **)
{
    ask("new 3 5 7");
    play_out(false);
    press(". U S S");
    assert_lcd("Pair the groups:|2 4+1 4+2+1");
    press("S");
    assert_lcd("The 4s pair up| 2  5iiii 7iiii");
    press("SS");
    assert_lcd("The 1s pair up| 2  5i  7i");
}

static void a_tap_takes_that_match_and_those_after_it(void **)
{
    ask("new 3 0 2");
    assert_lcd("Take 1        X|>3ii! 0 2ii");
    struct view view = look();
    char piles[12] = "", counts[12] = "";
    for (uint8_t column = 0; column < 11; column++) {
        piles[column] = (char)('1' + lcd_move_at(&view, column).pile);
        counts[column] = (char)('0' + lcd_move_at(&view, column).count);
    }
    //                         ">3ii! 0 2ii"
    assert_string_equal(piles, "11111122333");
    assert_string_equal(counts, "11321100121");
    assert_int_equal(lcd_move_at(&view, LCD_COLUMNS - 1).count, 0);
}

static void a_passed_exam_shows_the_best_run_in_turn(void **)
{
    play_out(true);
    wait_beats(200);
    struct view view = look();
    assert_int_equal(view.layout, LAYOUT_RESULT);
    view.result =
        (struct result_view){.winner = view.result.winner, .best_run = 7};
    bool was_shown = false;
    for (view.age = 0; view.age < 256; view.age++) {
        struct lcd_picture picture;
        lcd_picture_draw(&view, &picture);
        was_shown |=
            memmem(picture.cells, LCD_CELLS, "Best run: 7", 11) != nullptr;
    }
    assert_true(was_shown);
}

static void a_teacher_can_forbid_help_outside_the_lessons(void **)
{
    ask("tutor on");
    session_forbid_help(true);
    assert_memory_equal(ask("hint"), "error: ", 7);
    assert_memory_equal(ask("solve 1 2"), "error: ", 7);
    ask("take 1 1");
    assert_memory_equal(ask("undo"), "error: ", 7);
    ask("lesson 1");
    assert_int_equal(session_check_help(), ACCEPTED);
    session_forbid_help(false);
    assert_contains(ask("solve 1 2"), "ok\n");
}

SUITE(screens, TEST(the_cursor_follows_the_arrows),
      TEST(the_count_skips_takes_that_are_not_allowed),
      TEST(the_machines_move_is_shown_within_two_seconds),
      TEST(a_double_tap_makes_one_move_and_an_arrow_is_not_lost),
      TEST(the_result_leads_to_the_review_and_the_next_game),
      TEST(the_tutor_judges_the_position_and_the_move),
      TEST(tips_teach_the_rules_and_keys),
      TEST(a_total_counts_up_and_a_long_pile_down),
      TEST(every_layout_is_drawn_whole),
      TEST(it_goes_dark_and_the_waking_key_does_nothing),
      TEST(each_part_of_the_machines_move_begins_a_new_picture),
      TEST(two_losses_offer_lessons_and_two_wins_the_next_game),
      TEST(a_new_player_hears_of_the_menu_after_one_move),
      TEST(the_lcd_steps_through_the_groups_by_size),
      TEST(a_tap_takes_that_match_and_those_after_it),
      TEST(a_passed_exam_shows_the_best_run_in_turn),
      TEST(a_teacher_can_forbid_help_outside_the_lessons))
