// The two LED displays, each with the catalog of its own size.
#include "display/dots.h"
#include "unit/native.h"

static bool is_matrix(void)
{
    return device_has_words;
}

#define assert_dots(on_lights, on_matrix)                                      \
    assert_string_equal(dots(), is_matrix() ? on_matrix : on_lights)

static void begin(const char *game)
{
    boot();
    ask("first you");
    ask("game %s", game);
}

static void piles_are_rows_and_the_move_blinks(void **)
{
    begin("marienbad");
    press("DDL");
    assert_dots("#...... ###.... ###.... #######",
                "#....... ###..... ###..... #######. ........ ........ "
                "........ ##......");
    wait_beats(4);
    assert_dots("#...... ###.... #####.. #######",
                "#....... ###..... #####... #######. ........ ........ "
                "........ ##......");
}

static void a_lone_pile_wraps_and_a_total_is_a_number(void **)
{
    begin("twentyone");
    press("U");
    assert_dots("####### ####### #####.. .......",
                "######## ######## ###..... ........ ........ ........ "
                "..###... ##......");
    ask("players 2");
    ask("game race110");
    for (int move = 0; move < 7; move++) {
        ask("take 1 %d", move < 6 ? 10 : 7);
    }
    assert_dots("#####.. #...... #####.. ##.....",
                ".###.### .#.....# .###...# .#.#...# .###...# ........ "
                "........ ......##");
    press("RRR");
    assert_dots("#####.. ##..... #...... .......",
                ".###.### .#.....# .###...# .#.#...# .###...# ####.... "
                "........ ......##");
    for (int move = 0; move < 4; move++) {
        ask("take 1 9");
    }
    assert_dots("#####.. #####.. ###.... .......",
                "#.##.### #.##...# #.##.### #.##...# #.##.### ........ "
                "........ ......##");
}

static int count_changes(int beats)
{
    char before[80];
    int changes = 0;
    for (; beats > 0; beats--) {
        strcpy(before, dots());
        wait_beats(1);
        changes += strcmp(before, dots()) != 0;
    }
    return changes;
}

static void each_side_blinks_in_its_own_rhythm(void **)
{
    begin("fiammiferi");
    assert_int_equal(count_changes(8), 2);
    press("S");
    wait_beats(BEATS(320));
    assert_int_equal(count_changes(8), 4);
}

static void the_tutor_needs_no_words(void **)
{
    begin("fiammiferi");
    ask("tutor on");
    press("LL");
    wait_beats(BEATS(1300));
    assert_dots("#.#.### #.#.#.# #.#.### .#..#..",
                "###..... ###..... ###..... ........ ........ ........ "
                "........ ##.##...");
}

static void unusual_rules_are_shown(void **)
{
    begin("fiammiferi");
    ask("rules normal 3");
    wait_beats(BEATS(2650));
    assert_dots("#####.. .###..# ..#...# .###..#",
                "###..... ###..... ###..... ........ ........ ........ "
                "..###..# ##......");
    ask("rules misere");
    wait_beats(BEATS(2650));
    assert_dots("###.... ###.... ###.... .......",
                "###..... ###..... ###..... ........ ........ ........ "
                "........ ##......");
}

static void results_and_notices_have_signs(void **)
{
    begin("fiammiferi");
    play_out(true);
    press(".");
    assert_dots("..#.#.. #.....# .#...#. ..###..",
                "........ .##..##. .##..##. ........ #......# .#....#. "
                "..####.. ........");
    ask("new 1 1 1");
    press("MS");
    assert_dots("###.... #.#.... ###.... #......",
                ".#####.. .##..##. .##..##. .#####.. .##..... .##..... "
                ".##..... ........");
}

static void the_editor_flashes_the_chosen_row(void **)
{
    begin("fiammiferi");
    open_menu_at(ITEM_PILES);
    press("S D RRL");
    assert_dots("###.... ....### ###.... .......",
                "###..... ....#### ###..... ........ ........ ........ "
                "........ ########");
    wait_beats(1);
    assert_dots("###.... ####... ###.... .......",
                "###..... ####.... ###..... ........ ........ ........ "
                "........ ########");
    press("S");
    assert_contains(ask("show"), "piles 3 4 3\n");
}

static void a_lone_pile_is_edited_as_a_number(void **)
{
    begin("race110");
    open_menu_at(ITEM_PILES);
    press("S");
    assert_dots("#####.. ######. ....... .......",
                "#.#..### #.#..#.# #.#..#.# #.#..#.# #.#..### ........ "
                "........ ########");
    press("L");
    assert_int_equal(look().screen, SCREEN_MENU);
    press("S DDDU S");
    assert_contains(ask("show"), "piles 108\n");
}

constexpr int LONGEST_SCROLL_BEATS = 120;

// All that the screen shows in the course of its scrolling, as one number.
static uint64_t look_for_a_while(void)
{
    uint64_t digest = 0;
    for (int beat = 0; beat < LONGEST_SCROLL_BEATS; beat++, wait_beats(1)) {
        for (const char *dot = dots(); *dot != '\0'; dot++) {
            digest = digest * 31 + (uint64_t)*dot;
        }
    }
    return digest;
}

static void assert_is_new(uint64_t *seen, int *count)
{
    seen[*count] = look_for_a_while();
    for (int earlier = 0; earlier < *count; earlier++) {
        assert_int_not_equal(seen[earlier], seen[*count]);
    }
    ++*count;
}

static void every_menu_item_and_value_looks_different(void **)
{
    uint64_t items[ITEM_COUNT], values[32];
    int item_count = 0, all_values = 0;
    begin("fiammiferi");
    for (enum menu_item item = 0; item < ITEM_COUNT; item++) {
        if (item == (device_has_buzzer ? ITEM_LANGUAGE : ITEM_SOUND) ||
            (item == ITEM_OWN_TAKES && !device_has_words)) {
            continue; // this board lacks it
        }
        open_menu_at(item);
        assert_is_new(items, &item_count);
        press("R");
        for (int count = 0;
             look().screen == SCREEN_CHOICE && count < look().menu.value_count;
             all_values++, press("D")) {
            assert_is_new(values, &count);
        }
        press("M");
    }
    assert_int_equal(item_count, ITEM_COUNT - 1 - !device_has_words);
    assert_true(all_values >= catalog_game_count + LESSON_COUNT + 22);
}

static void words_scroll_and_the_score_is_counted_out(void **)
{
    begin("fiammiferi");
    saved_set_word(&saved.score.stats[4][STAT_WINS], 70);
    open_menu_at(ITEM_SCORE);
    press("S");
    assert_dots("#####.. #...... #####.. ##.....", // 7, and "Wi"
                "#...#... #...#... #...#..# #.#.#... #.#.#... #.#.#... "
                ".#.#...# #####...");
    wait_beats(is_matrix() ? BEATS(400) + 5 * 6 : 16);
    assert_dots("#####.. #...... ....... ......#", // 0, and "70"
                "#####..# ....#.#. ...#..#. ..#...#. .#....## .#....#. "
                ".#.....# #####...");
}

static void a_hint_draws_its_groups_a_size_at_a_time(void **)
{
    begin("fiammiferi");
    ask("new 3 5 7");
    press("MS");
    struct heap left = oracle_after(heap_now(), take_of(look().marked));
    wait_beats(is_matrix() ? 32 + 8 : 64 + 8);
    for (int group = 4; group > 0; group /= 2, wait_beats(8)) {
        for (int pile = 0; pile < 3; pile++) {
            assert_int_equal(strspn(dots() + pile * (catalog_matches + 1), "#"),
                             left.piles[pile] & group);
        }
    }
}

static void a_tap_takes_that_light_and_those_after_it(void **)
{
    ask("new 3 0 5");
    struct view view = look();
    assert_int_equal(dots_move_at(&view, 0, 0).count, 3);
    assert_int_equal(dots_move_at(&view, 3, 2).pile, 2);
    assert_int_equal(dots_move_at(&view, 3, 2).count, 2);
    assert_int_equal(dots_move_at(&view, 3, 0).count, 0);
    assert_int_equal(dots_move_at(&view, 0, 1).count, 0);
    assert_int_equal(dots_move_at(&view, 0, 3).count, 0);
    begin("twentyone");
    view = look();
    assert_int_equal(dots_move_at(&view, 2, 1).count, 21 - catalog_matches - 2);
    begin("race110");
    view = look();
    assert_int_equal(dots_move_at(&view, 0, 0).count, 0);
}

static struct saved_game stored_game(void)
{
    finish_saving();
    journal_load();
    return saved.game;
}

static void a_game_too_large_to_show_is_kept_until_the_first_move(void **)
{
    ask("new 3 4 5");
    for (uint8_t *byte = (uint8_t *)&saved.game;
         byte < (uint8_t *)(&saved.game + 1); byte++) {
        if (*byte == 5) { // as a larger display would have saved it
            saved_set(byte, 9);
        }
    }
    struct saved_game large = saved.game;
    finish_saving();
    boot();
    assert_contains(ask("show"), "piles 3 3 3\n");
    ask("level 2");
    saved_note_change((uint8_t *)&saved.game);
    finish_saving();
    saved_clear();
    struct saved_game found = stored_game();
    assert_memory_equal(&found, &large, sizeof large);

    boot();
    ask("take 1 1");
    finish_saving();
    boot();
    assert_null(strstr(ask("show"), "piles 3 3 3\n"));
    found = stored_game();
    assert_memory_not_equal(&found, &large, sizeof large);
}

SUITE(leds, TEST(piles_are_rows_and_the_move_blinks),
      TEST(a_lone_pile_wraps_and_a_total_is_a_number),
      TEST(each_side_blinks_in_its_own_rhythm), TEST(the_tutor_needs_no_words),
      TEST(unusual_rules_are_shown), TEST(results_and_notices_have_signs),
      TEST(the_editor_flashes_the_chosen_row),
      TEST(a_lone_pile_is_edited_as_a_number),
      TEST(every_menu_item_and_value_looks_different),
      TEST(words_scroll_and_the_score_is_counted_out),
      TEST(a_hint_draws_its_groups_a_size_at_a_time),
      TEST(a_tap_takes_that_light_and_those_after_it),
      TEST(a_game_too_large_to_show_is_kept_until_the_first_move))
