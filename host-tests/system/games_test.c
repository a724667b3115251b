// Whole games on every board, by the keys and the display alone.
#include "support/convert.h"
#include "system/pixel_reader.h"
#include "system/screen_reader.h"

static const struct variant misere = {TAKES_ANY, true};

static bool has_lcd(void)
{
    return board_display(board) == DISPLAY_LCD;
}

// Moves the cursor there, looking at the display as it goes, and plays.
static void play(enum shape shape, struct take take)
{
    const char *more = has_lcd() || shape != SEVERAL_PILES ? "U" : "L";
    struct reading reading = read_display(shape);
    for (int steps = 0; reading.marked.pile != take.pile; steps++) {
        assert_true(steps < board->piles);
        drive_keys(rig, has_lcd() ? "R" : "D");
        reading = read_display(shape);
    }
    for (int count = reading.marked.count; count < take.count; count++) {
        drive_keys(rig, more);
    }
    assert_int_equal(read_display(shape).marked.count, take.count);
    drive_keys(rig, "S");
}

// Returns the winner. Checks that each of the machine's moves is shown, is
// legal, and keeps any win that it has.
static int play_out(enum shape shape, struct variant variant, bool tries_to_win)
{
    struct reading reading = read_display(shape);
    for (int turn = 0; reading.winner == NOBODY; turn++) {
        assert_true(turn < 60);
        struct take take = oracle_find(reading.heap, variant, tries_to_win);
        if (take.count == 0) {
            take = oracle_find(reading.heap, variant, !tries_to_win);
        }
        struct heap left = oracle_after(reading.heap, take);
        play(shape, take);
        if (!oracle_is_over(left, variant)) {
            rig_run(rig, MS(400));
            struct reading reply = read_display(shape);
            assert_int_equal(reply.to_move, ACTOR_MACHINE);
            assert_memory_equal(&reply.heap, &left, sizeof left);
            assert_true(oracle_is_legal(left, variant, reply.marked));
            left = oracle_after(left, reply.marked);
            assert_false(oracle_wins(reply.heap, variant) &&
                         oracle_wins(left, variant));
            rig_run(rig, MS(550)); // with the next look, two seconds in all
        }
        reading = read_display(shape);
        if (!oracle_is_over(left, variant)) {
            assert_int_equal(reading.to_move, ACTOR_YOU);
            assert_memory_equal(&reading.heap, &left, sizeof left);
        }
    }
    return reading.winner;
}

static void choose(int item, const char *keys)
{
    drive_menu(rig, item);
    drive_keys(rig, "S");
    drive_keys(rig, keys);
    drive_keys(rig, "S.");
}

// Counting from the top of the list, wherever a maker's games come.
static void choose_game(int place)
{
    drive_menu(rig, ITEM_GAME);
    drive_keys(rig, "S");
    for (; place > 0; place--) {
        drive_keys(rig, "D");
    }
    drive_keys(rig, "S.");
}

static int place_of_twentyone(void)
{
    return board->matches == 9 ? 4 : 3; // pyramid needs piles of 9
}

static void the_first_game_is_lost_and_the_next_won(void **)
{
    struct reading reading = read_display(SEVERAL_PILES);
    assert_heap(reading.heap, 3, 3, 3);
    assert_true(reading.marked.pile == 0 && reading.marked.count == 1);
    assert_int_equal(reading.to_move, ACTOR_YOU);
    assert_int_equal(play_out(SEVERAL_PILES, misere, false), ACTOR_MACHINE);

    drive_keys(rig, "US");
    assert_review_shows(SEVERAL_PILES, 3);

    drive_keys(rig, "L.S");
    assert_int_equal(play_out(SEVERAL_PILES, misere, true), ACTOR_YOU);
    assert_contains(drive_ask(rig, "stats"),
                    "5: wins 1, with help 0, losses 1");
}

static void marienbad_is_won_under_either_ending(void **)
{
    choose_game(1);
    assert_int_equal(play_out(SEVERAL_PILES, misere, true), ACTOR_YOU);
    choose(ITEM_RULES, "D");
    struct variant normal = {TAKES_ANY, false};
    assert_int_equal(play_out(SEVERAL_PILES, normal, true), ACTOR_YOU);
    drive_keys(rig, "S.");
    assert_int_equal(play_out(SEVERAL_PILES, normal, false), ACTOR_MACHINE);
    assert_contains(drive_ask(rig, "stats"),
                    "5: wins 2, with help 0, losses 1");
}

static void twentyone_is_won(void **)
{
    choose_game(place_of_twentyone());
    assert_int_equal(
        play_out(LONE_PILE, (struct variant){TAKES_1_TO_3, true}, true),
        ACTOR_YOU);
}

static void the_race_is_won(void **)
{
    choose_game(place_of_twentyone() + 1);
    assert_int_equal(play_out(RACE, (struct variant){0x07FE, false}, true),
                     ACTOR_YOU);
}

static void games_with_other_takes_are_won_from_the_boards_own_table(void **)
{
    drive_ask(rig, "rules misere 1,3,4");
    drive_ask(rig, "first you");
    drive_ask(rig, "new 4 5 6 7");
    struct variant variant = {0b11010, true};
    for (int turn = 0; turn < 3; turn++) {
        struct view view = drive_view(rig);
        struct heap heap = heap_of(&view.piles);
        assert_true(oracle_wins(heap, variant));
        drive_keys(rig, ".MS"); // the hint
        assert_false(oracle_wins(
            oracle_after(heap, take_of(drive_view(rig).marked)), variant));
        drive_keys(rig, "S.");
        rig_eeprom_await_save(rig);
        drive_power_cycle(rig);
    }
    drive_ask(rig, "rules normal 4");
    drive_ask(rig, "new 23");
    assert_int_equal(
        play_out(LONE_PILE, (struct variant){0b11110, false}, true), ACTOR_YOU);
}

static void a_key_during_the_building_of_a_table_is_not_lost(void **)
{
    drive_ask(rig, "first you");
    drive_menu(rig, ITEM_LIMIT);
    drive_keys(rig, "SD");
    rig_key_down(rig, KEY_SELECT);
    rig_run(rig, MS(60));
    rig_key_up(rig, KEY_SELECT);
    rig_run(rig, MS(board->piles == 5 ? 45 : 35));
    rig_key_press(rig, has_lcd() ? KEY_RIGHT : KEY_DOWN);
    rig_run(rig, MS(500));
    struct view view = drive_view(rig);
    assert_true(rules_take_set(&view.rules) == 0b110 && view.marked.pile == 1);
}

static void hint_and_undo_work(void **)
{
    drive_keys(rig, "MS");
    assert_int_equal(read_display(SEVERAL_PILES).marked.count, 3);
    drive_keys(rig, "S.");
    assert_int_equal(read_display(SEVERAL_PILES).heap.piles[0], 0);
    drive_keys(rig, "MDS");
    assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
}

// By letters on the LCD and the pocket, and by a lamp on the matrix.
static bool tutor_approves(void)
{
    struct panel panel;
    rig_run(rig, MS(1200));
    panel_capture(rig, &panel);
    if (panel.display == DISPLAY_OLED) {
        assert_true(pixel_shows(&panel, "V Take"));
        return pixel_shows(&panel, ">P");
    }
    if (has_lcd()) {
        assert_contains(panel.text[0], "V Take");
        return strstr(panel.text[0], ">P") != nullptr;
    }
    bool is_matrix = panel.display == DISPLAY_MATRIX;
    assert_int_equal(is_matrix ? panel.dots[7][3] : panel.dots[3][1], DOT_ON);
    return (is_matrix ? panel.dots[7][4] : panel.dots[3][4]) == DOT_ON;
}

static void the_tutor_tells_the_winning_move(void **)
{
    choose(ITEM_TUTOR, "D");
    rig_run(rig, SECONDS(2.5)); // until the first tip has gone
    drive_keys(rig, has_lcd() ? "U" : "L");
    assert_false(tutor_approves());
    drive_keys(rig, has_lcd() ? "U" : "L");
    assert_true(tutor_approves());
}

static void the_largest_layout_is_edited_and_played(void **)
{
    drive_menu(rig, ITEM_PILES);
    drive_keys(rig, "S");
    for (int pile = 0; pile < board->piles; pile++) {
        drive_keys(rig, has_lcd() ? "UUUUUUUUUR" : "RRRRRRRRRD");
    }
    drive_keys(rig, "S.");
    assert_int_equal(drive_view(rig).start.matches[board->piles - 1],
                     board->matches);
    assert_int_equal(play_out(SEVERAL_PILES, misere, true), ACTOR_YOU);
}

static void two_players_are_told_apart(void **)
{
    choose(ITEM_PLAYERS, "D");
    play(SEVERAL_PILES, (struct take){0, 3});
    assert_int_equal(read_display(SEVERAL_PILES).to_move, ACTOR_PLAYER_2);
    play(SEVERAL_PILES, (struct take){2, 3});
    assert_int_not_equal(read_display(SEVERAL_PILES).to_move, ACTOR_PLAYER_2);
    play(SEVERAL_PILES, (struct take){1, 3});
    assert_int_equal(read_display(SEVERAL_PILES).winner, ACTOR_PLAYER_2);
}

static void the_machine_moves_from_a_lost_position_at_each_level(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    drive_ask(rig, "first machine");
    for (int level = 1; level <= 5; level++) {
        drive_ask(rig, "level %d", level);
        struct heap heap = heap_in(drive_ask(rig, "new 1 1 1 0"));
        assert_int_equal(heap.piles[0] + heap.piles[1] + heap.piles[2], 2);
        assert_heap(heap_in(drive_ask(rig, "new 2")), 1);
    }
}

// From the menu to the pass, with the power cut after each game.
static void a_lesson_is_read_and_passed(void **)
{
    drive_menu(rig, ITEM_LESSONS);
    drive_keys(rig, "SDDS");
    while (drive_view(rig).screen == SCREEN_LESSON) {
        drive_keys(rig, "S");
    }
    for (int game = 0; game < 3; game++) {
        assert_null(strstr(drive_ask(rig, "lessons"), "passed"));
        assert_int_equal(play_out(SEVERAL_PILES, misere, true), ACTOR_YOU);
        drive_keys(rig, "S");
        rig_eeprom_await_save(rig);
        drive_power_cycle(rig);
    }
    assert_contains(drive_ask(rig, "lessons"), "\n3 Twins passed\n");
}

SUITE(games, TEST(the_first_game_is_lost_and_the_next_won),
      TEST(marienbad_is_won_under_either_ending), TEST(twentyone_is_won),
      TEST(the_race_is_won),
      TEST(games_with_other_takes_are_won_from_the_boards_own_table),
      TEST(a_key_during_the_building_of_a_table_is_not_lost),
      TEST(hint_and_undo_work), TEST(the_tutor_tells_the_winning_move),
      TEST(the_largest_layout_is_edited_and_played),
      TEST(two_players_are_told_apart),
      TEST(the_machine_moves_from_a_lost_position_at_each_level),
      TEST(a_lesson_is_read_and_passed))
