// The menu and the editor of piles, by their keys, as the LCD shows them.
#include "unit/native.h"

static void hint_and_undo_are_two_presses_from_the_menu(void **)
{
    press("MDS");
    assert_contains(lcd(), "Nothing to undo|");
    press("RMS");
    assert_lcd("Hint: take 3|>3!!! 3iii 3iii");
    press("DS. MS");
    assert_contains(lcd(), "No winning move|");
    press("MDS");
    assert_lcd("Take 1        X|>3ii! 3iii 3iii");
    play_out(true);
    press(".MS");
    assert_contains(lcd(), "The game is over|");
    ask("first you");
    ask("game race110");
    ask("new 15");
    press("MS");
    assert_contains(lcd(), "Hint: add 4|");
}

static void left_always_backs_out_and_changes_nothing(void **)
{
    press("ML");
    for (int item = 0; item < ITEM_COUNT; item++) {
        struct saved before = saved;
        open_menu_at(item);
        press("RDU D L");
        press(look().screen == SCREEN_MENU ? "L" : "");
        press(look().screen == SCREEN_MENU ? "L" : "");
        assert_int_equal(look().screen, SCREEN_PLAY);
        assert_memory_equal(&saved, &before, sizeof saved);
    }
}

static void the_menu_sets_what_the_console_sets(void **)
{
    static const struct {
        int item;
        const char *keys, *shown, *line;
    } cases[] = {
        {ITEM_GAME, "D", "Choose game    ^|>Marienbad", "game marienbad"},
        {ITEM_LEVEL, "UU", "Level          ^|>3 medium", "level 3"},
        {ITEM_LEVEL, "D", "Level          ^|>Auto, now 2", "level auto"},
        {ITEM_RULES, "U", "Rules          ^|>Last wins", "rules normal"},
        {ITEM_LIMIT, "DD", "Most to take   ^|>Take 1-3", "rules misere 3"},
        {ITEM_FIRST, "D", "Who starts     ^|>Coin toss", "first toss"},
        {ITEM_PLAYERS, "D", "Players        ^|>Two", "players 2"},
        {ITEM_TUTOR, "U", "Tutor          ^|>On", "tutor on"},
        {ITEM_SOUND, "D", "Sound          ^|>Off", "sound off"},
        {ITEM_LANGUAGE, "D", "Language/Lingua^|>Italiano", "language it"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        suite_set_up(nullptr);
        ask("%s", cases[i].line);
        press("ML");
        struct saved by_console = saved;
        suite_set_up(nullptr);
        open_menu_at(cases[i].item);
        press("S");
        press(cases[i].keys);
        assert_lcd(cases[i].shown);
        press("S");
        assert_memory_equal(&saved, &by_console, sizeof saved);
    }
}

static void the_keys_set_any_limit_and_any_takes(void **)
{
    ask("first you");
    ask("game race110");
    press("ML");
    struct saved before = saved;
    open_menu_at(ITEM_LIMIT);
    press("S");
    assert_lcd("Most to take   ^|>Take 1-10");
    press("S");
    open_menu_at(ITEM_LIMIT);
    press("S UUUUUUUUU S");
    assert_contains(lcd(), "Needs a limit|>Any number");
    assert_memory_equal(&saved, &before, sizeof saved);
    press("US");
    assert_contains(ask("settings"), "rules normal, takes 1-15\n");

    ask("rules misere 4");
    ask("new 2 2");
    open_menu_at(ITEM_OWN_TAKES);
    press("S DS DS");
    assert_lcd("Take 3,4       ^|>Take 2: no");
    press("UUS");
    assert_contains(lcd(), "No move possible");
    press("DS US");
    assert_contains(ask("settings"), "rules misere, takes 1,3,4\n");
    finish_saving();
    boot();
    assert_contains(ask("take 1 2"), "a move takes 1,3,4");
}

static void the_editor_lays_out_any_piles(void **)
{
    ask("first you");
    ask("game twentyone");
    open_menu_at(ITEM_PILES);
    press("SUU");
    assert_lcd("Piles; SELECT=go|>23");
    press("S");
    assert_contains(ask("show"), "piles 23\n");
    ask("game fiammiferi");
    ask("new 9");
    open_menu_at(ITEM_PILES);
    press("S DDDDDDDDDD S");
    assert_contains(lcd(), "No move possible|>0  0  0  0");
    press("RUU RRU S");
    assert_contains(ask("show"), "piles 2 1\n");
    open_menu_at(ITEM_PILES);
    press("S");
    app_key((struct key_event){KEY_LEFT, true});
    assert_int_equal(look().screen, SCREEN_EDITOR);
}

static void the_score_is_erased_only_on_a_second_word(void **)
{
    play_out(true);
    open_menu_at(ITEM_SCORE);
    press("S");
    assert_lcd("Level 5        ^|Wins 1");
    press("DDDR");
    assert_lcd("Level 1        ^|Best streak 0");
    press("M");
    open_menu_at(ITEM_ERASE);
    press("SS");
    assert_contains(ask("stats"), "wins 1");
    press("SDS");
    assert_null(strstr(ask("stats"), "wins 1"));
}

static void confirming_what_is_set_changes_nothing(void **)
{
    static const char *const set_ups[] = {"game marienbad", "rules normal 3",
                                          "new 4 0 6", "game race110",
                                          "game random"};
    for (size_t i = 0; i < COUNT_OF(set_ups); i++) {
        ask("%s", set_ups[i]);
        press(".S. ML");
        struct saved before = saved;
        for (int item = ITEM_GAME; item < ITEM_COUNT; item++) {
            open_menu_at(item);
            press("SS");
            press(look().screen == SCREEN_PLAY ? "" : "M");
            assert_memory_equal(&saved, &before, sizeof saved);
        }
    }
    ask("rules normal");
    open_menu_at(ITEM_GAME);
    press("S");
    assert_contains(lcd(), ">This game");
    press("DS");
    assert_contains(ask("settings"), "game fiammiferi\nrules misere\n");
}

static void the_editor_opens_on_the_first_pile_and_stops_at_the_largest(void **)
{
    ask("first you");
    ask("rules misere 3");
    ask("new 4 1");
    for (int round = 0; round < 2; round++) {
        open_menu_at(ITEM_PILES);
        press("S UUUUUUUUUU");
        assert_lcd("Piles; SELECT=go|>9  1  0  0  0");
        press("RM");
    }
}

static void the_list_of_lessons_marks_those_passed(void **)
{
    saved.progress.bits[0] = 0x0F;
    ask("language it");
    open_menu_at(ITEM_LESSONS);
    press("S");
    assert_lcd("Lezione 3      ^|>Le gemelle");
    press("U");
    assert_lcd("Lezione 2  ok  ^|>I singoli");
    press("S");
    assert_lcd("Lezione 2|I singoli");
    press("S");
    assert_lcd("Una fila da 1 e'|un singolo.");
    press("S");
    assert_lcd("un singolo.| 1i 1i 1i");
}

static void own_piles_confirmed_after_a_game_start_the_next(void **)
{
    ask("first you");
    ask("new 2 4 6");
    play_out(false);
    open_menu_at(ITEM_PILES);
    press("SS");
    assert_int_equal(look().screen, SCREEN_PLAY);
    assert_contains(ask("show"), "piles 2 4 6\n");
}

SUITE(menu, TEST(hint_and_undo_are_two_presses_from_the_menu),
      TEST(left_always_backs_out_and_changes_nothing),
      TEST(the_menu_sets_what_the_console_sets),
      TEST(the_keys_set_any_limit_and_any_takes),
      TEST(the_editor_lays_out_any_piles),
      TEST(the_score_is_erased_only_on_a_second_word),
      TEST(confirming_what_is_set_changes_nothing),
      TEST(the_editor_opens_on_the_first_pile_and_stops_at_the_largest),
      TEST(the_list_of_lessons_marks_those_passed),
      TEST(own_piles_confirmed_after_a_game_start_the_next))
