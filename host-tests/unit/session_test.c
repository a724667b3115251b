// The referee: winners, who starts, help, and the score.
#include <stdio.h>

#include "session/score.h"
#include "unit/native.h"

static void the_right_side_wins_and_is_counted(void **)
{
    static const struct {
        const char *ending, *first, *verdict;
    } cases[] = {{"misere", "you", "you win"},
                 {"misere", "machine", "machine wins"},
                 {"normal", "you", "you win"},
                 {"normal", "machine", "machine wins"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ask("first %s", cases[i].first);
        ask("rules %s", cases[i].ending);
        ask("stats reset yes");
        play_out(true);
        assert_contains(ask("show"), cases[i].verdict);
        assert_contains(
            ask("stats"),
            cases[i].verdict[0] == 'y'
                ? "5: wins 1, with help 0, losses 0, best streak 1"
                : "5: wins 0, with help 0, losses 1, best streak 0");
    }
}

static void a_fair_start_lets_the_player_win_every_game(void **)
{
    for (int game = 0; game < catalog_game_count; game++) {
        ask("game %s", catalog_games[game].name);
        play_out(true);
        assert_contains(ask("show"), "you win");
        ask("first %s",
            oracle_wins(heap_of(&saved.game.history.start), variant_now())
                ? "machine"
                : "you");
        if (catalog_games[game].kind != GAME_RANDOM) {
            ask("new");
            play_out(true);
            assert_contains(ask("show"), "machine wins");
            assert_string_equal(ask("review"),
                                "there was never a winning move\nok\n");
        }
        ask("first fair");
    }
}

static void matches_may_remain_when_no_move_does(void **)
{
    ask("game test2to5");
    ask("new 1 3");
    assert_string_equal(ask("take 2 2"), "piles 1 1\nyou win\nok\n");
}

static void the_toss_and_random_piles_are_even(void **)
{
    int machine_starts = 0, piles[MAX_PILES + 1] = {},
        sizes[MAX_MATCHES + 1] = {};
    ask("first toss");
    ask("game random");
    for (int round = 0; round < 1000; round++) {
        machine_starts += ask("new")[0] == 'm';
        piles[saved.game.history.start.piles]++;
        sizes[saved.game.history.start.matches[2]]++;
    }
    assert_between(machine_starts, 450, 550);
    assert_int_equal(piles[3] + piles[4] + piles[5], 1000);
    assert_true(piles[3] > 280 && piles[catalog_piles] > 280);
    for (int size = 1; size <= catalog_matches; size++) {
        assert_true(sizes[size] > 80);
    }
}

static void own_piles_and_rules_last_until_a_game_is_chosen(void **)
{
    ask("first you");
    ask("game random");
    ask("new 2 7");
    ask("rules normal 3");
    assert_contains(ask("new"), "piles 2 7\n");
    assert_string_equal(ask("solve 1"), "V 1 1\nok\n");
    assert_contains(ask("take 2 4"), "error");
    ask("game marienbad");
    assert_string_equal(ask("solve 1"), "P 1 1\nok\n");
    assert_contains(ask("take 4 7"), "ok\n");
}

static void undo_goes_back_turn_by_turn_to_the_start(void **)
{
    char shown[60][40];
    int turns = 0;
    ask("game race110");
    ask("level 1");
    for (; !session_now()->is_over; turns++) {
        snprintf(shown[turns], sizeof shown[turns], "%s", ask("show"));
        ask("take 1 1");
    }
    while (turns-- > 0) {
        assert_string_equal(ask("undo"), shown[turns]);
    }
    assert_string_equal(ask("undo"), "error: nothing to undo\n");
}

static void a_hint_is_a_winning_move_or_honest(void **)
{
    assert_string_equal(ask("hint"), "take 1 3\nok\n");
    ask("take 1 1");
    assert_string_equal(ask("hint"), "no winning move\nok\n");
}

static void a_win_with_help_is_not_clean(void **)
{
    play_out(true);
    ask("new");
    ask("hint");
    play_out(true);
    ask("new");
    ask("take 1 1");
    ask("undo");
    play_out(true);
    ask("tutor on");
    assert_string_equal(ask("new"), "piles 3 3 3\nyour turn\ntutor V\nok\n");
    play_out(true);
    ask("tutor off");
    ask("new");
    play_out(true);
    assert_contains(ask("stats"),
                    "level 5: wins 2, with help 3, losses 0, best streak 1\n");
}

static void nor_is_one_after_a_look_at_the_tutor_or_without_a_move(void **)
{
    ask("tutor on");
    ask("tutor off");
    play_out(true);
    assert_contains(ask("game testone"), "you win");
    assert_contains(ask("stats"), "level 5: wins 0, with help 2, losses 0");
}

static void a_game_counts_once_at_its_lowest_level(void **)
{
    ask("take 2 1");
    while (heap_now().piles[0] + heap_now().piles[1] + heap_now().piles[2] >
           1) {
        struct take any = oracle_find(heap_now(), variant_now(), false);
        ask("take %d %d", any.pile + 1, any.count);
    }
    ask("level 1"); // after the machine's last move
    play_out(false);
    ask("undo");
    play_out(false);
    ask("level 2");
    ask("new");
    ask("take 1 3");
    ask("level 5");
    play_out(true);
    assert_contains(ask("stats"), "level 2: wins 1, with help 0, losses 0");
    assert_contains(ask("stats"), "level 5: wins 0, with help 0, losses 1");
}

static void counts_stop_at_the_most_that_fits(void **)
{
    ask("game testtwo");
    for (int game = 0; game <= SCORE_MAX; game++) {
        ask("take 1 1");
        ask("new");
    }
    assert_contains(ask("stats"),
                    "wins 9999, with help 0, losses 0, best streak 9999\n");
}

static void auto_follows_the_results(void **)
{
    static const char results[] = "WWWWWLLLLLLW";
    static const char levels[] = "345554321112";
    ask("level auto");
    for (int game = 0; results[game] != '\0'; game++) {
        ask("game testtwo");
        ask("take 1 %d", results[game] == 'W' ? 1 : 2);
        assert_int_equal('1' + score_playing_level(), levels[game]);
    }
}

static void two_players_take_turns_with_a_referee(void **)
{
    ask("players 2");
    assert_string_equal(ask("game marienbad"),
                        "piles 1 3 5 7\nplayer 1's turn\nok\n");
    ask("new 1 2");
    assert_string_equal(ask("take 1 1"), "piles 0 2\nplayer 2's turn\nok\n");
    assert_string_equal(ask("take 2 2"), "piles 0 0\nplayer 1 wins\nok\n");
    assert_string_equal(
        ask("review"),
        "turn 1, piles 0 2: the win was take 2 1\nLeave just one\nok\n");
    assert_string_equal(ask("undo"), "piles 0 2\nplayer 2's turn\nok\n");
    assert_string_equal(ask("players 1"),
                        "machine takes 2 1\npiles 0 1\nyour turn\nok\n");
    ask("take 2 1");
    assert_null(strstr(ask("stats"), "losses 1"));
}

static void a_finished_game_keeps_its_winner(void **)
{
    ask("first you");
    ask("new 2");
    assert_contains(ask("take 1 2"), "machine wins");
    ask("players 2");
    finish_saving();
    boot();
    hear();
    assert_string_equal(ask("show"), "piles 0\nmachine wins\nok\n");

    assert_string_equal(ask("new"), "piles 2\nplayer 1's turn\nok\n");
    ask("take 1 1");
    ask("take 1 1");
    assert_string_equal(ask("players 1"), "ok\n");
    assert_string_equal(ask("show"), "piles 0\nplayer 1 wins\nok\n");
    assert_string_equal(ask("undo"), "piles 2\nyour turn\nok\n");
}

static void no_setting_discards_the_game(void **)
{
    static const char *const settings[] = {
        "level 1",  "level auto", "first machine", "players 2",  "players 1",
        "tutor on", "tutor off",  "sound off",     "language it"};
    ask("new 3 5 3");
    ask("take 2 1");
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        assert_string_equal(ask("%s", settings[i]), "ok\n");
        assert_contains(ask("show"), "piles 3 0 3\n");
    }
}

static void review_finds_the_last_slip(void **)
{
    ask("game twentyone");
    ask("first you");
    ask("new 14");
    ask("take 1 1"); // to 13, and the machine must leave a win
    struct heap had = heap_now();
    ask("take 1 %d", oracle_find(had, variant_now(), false).count);
    play_out(false);
    char expected[96];
    snprintf(expected, sizeof expected,
             "turn 2, piles %d: the win was take 1 %d\nLeave 9, 5, 1\nok\n",
             had.piles[0], had.piles[0] - 9);
    assert_string_equal(ask("review"), expected);
}

static void a_win_before_the_machine_moves_counts_at_the_level_set(void **)
{
    ask("level 2");
    ask("game testtwo");
    ask("rules normal");
    ask("take 1 2");
    assert_contains(ask("stats"), "level 2: wins 1,");
}

static void a_clean_win_must_be_earned(void **)
{
    ask("new 2");
    assert_contains(ask("take 1 1"), "you win");
    ask("game testtwo");
    ask("first machine");
    assert_contains(ask("rules normal"), "machine wins");
    ask("first fair");
    for (int round = 0; round < 2; round++) {
        ask("game fiammiferi");
        ask(round ? "table" : "solve 3 3 3");
        play_out(true);
    }
    assert_contains(ask("stats"), "level 5: wins 0, with help 2, losses 0");
}

static void leaving_a_spoilt_game_ends_the_streak(void **)
{
    for (int round = 0; round < 4; round++) {
        play_out(true);
        ask("new");
        ask("take 1 %d", round == 1 ? 1 : 3); // only the second is a slip
        ask("new");
    }
    assert_contains(ask("stats"),
                    "wins 4, with help 0, losses 0, best streak 2");
}

static void replies_vary_among_equal_piles_and_solve_does_not(void **)
{
    int taken_from[4] = {};
    ask("first machine");
    for (int round = 0; round < 300; round++) {
        int pile;
        assert_int_equal(sscanf(ask("new 3 3 3"), "machine takes %d 3", &pile),
                         1);
        taken_from[pile]++;
        assert_string_equal(ask("solve 3 3 3"), "V 1 3\nok\n");
    }
    assert_true(taken_from[1] > 70 && taken_from[2] > 70 && taken_from[3] > 70);
}

static void no_setting_saves_the_streak_of_a_spoilt_game(void **)
{
    for (int trick = 0; trick < 2; trick++) {
        play_out(true);
        ask("new");
        ask("take 1 1");
        ask(trick ? "level 1" : "players 2");
        ask(trick ? "show" : "take 3 1");
        ask("players 1");
        ask("new");
        ask("level 5");
    }
    play_out(true);
    assert_contains(ask("stats"),
                    "5: wins 3, with help 0, losses 0, best streak 1");
}

static void a_game_thrown_away_at_a_level_ends_that_levels_streak(void **)
{
    for (int game = 0; game < 2; game++) {
        play_out(true);
        ask("new");
    }
    ask("take 1 1");
    ask("level 4");
    play_out(false);
    ask("level 5");
    ask("new");
    play_out(true);
    assert_contains(ask("stats"),
                    "5: wins 3, with help 0, losses 0, best streak 2");

    ask("level 2"); // a first move that slips is no concern of level 5
    ask("new");
    ask("take 1 1");
    assert_int_equal(saved.score.stats[4][STAT_STREAK], 1);
}

SUITE(session, TEST(a_game_thrown_away_at_a_level_ends_that_levels_streak),
      TEST(the_right_side_wins_and_is_counted),
      TEST(a_fair_start_lets_the_player_win_every_game),
      TEST(matches_may_remain_when_no_move_does),
      TEST(the_toss_and_random_piles_are_even),
      TEST(own_piles_and_rules_last_until_a_game_is_chosen),
      TEST(undo_goes_back_turn_by_turn_to_the_start),
      TEST(a_hint_is_a_winning_move_or_honest),
      TEST(a_win_with_help_is_not_clean),
      TEST(nor_is_one_after_a_look_at_the_tutor_or_without_a_move),
      TEST(a_game_counts_once_at_its_lowest_level),
      TEST(counts_stop_at_the_most_that_fits), TEST(auto_follows_the_results),
      TEST(two_players_take_turns_with_a_referee),
      TEST(a_finished_game_keeps_its_winner),
      TEST(no_setting_discards_the_game), TEST(review_finds_the_last_slip),
      TEST(a_win_before_the_machine_moves_counts_at_the_level_set),
      TEST(a_clean_win_must_be_earned),
      TEST(leaving_a_spoilt_game_ends_the_streak),
      TEST(replies_vary_among_equal_piles_and_solve_does_not),
      TEST(no_setting_saves_the_streak_of_a_spoilt_game))
