// The pixel picture: what its driver relies on.
#include "display/pixel_board.h"
#include "display/pixel_lists.h"
#include "display/pixel_picture.h"
#include "unit/native.h"

struct picture {
    uint8_t pages[PAGE_COUNT][CANVAS_WIDTH];
};

static struct picture draw(const struct view *view)
{
    struct picture picture = {};
    for (uint8_t page = 0; page < PAGE_COUNT; page++) {
        pixel_picture_draw(view, page, picture.pages[page]);
    }
    return picture;
}

// The driver draws again only when the phase changes.
static void assert_phase_tells_all(void)
{
    struct view view = look();
    for (view.age = 0; view.age < 600;) {
        struct picture before = draw(&view);
        uint8_t phase = pixel_picture_phase(&view);
        view.age++;
        struct picture after = draw(&view);
        assert_true(phase != pixel_picture_phase(&view) ||
                    memcmp(&before, &after, sizeof after) == 0);
    }
}

static void the_picture_moves_only_with_its_phase(void **)
{
    static const char *const scenes[][2] = {
        {"new 9 9 9 9 8", "LL"},   {"show", "S"},
        {"new 3 5 7", "MS"},       {"rules normal 3", "MS"},
        {"new 2 2 7 4", "MS"},     {"game race110", ".U"},
        {"game twentyone", ".MS"}, {"lesson 8", "S"},
        {"selftest", ""},          {"show", "MDDDSS"}};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        ask("%s", scenes[i][0]);
        press(scenes[i][1]);
        assert_phase_tells_all();
        wait_beats(6);
        assert_phase_tells_all();
    }
}

static void no_text_is_too_wide(void **)
{
    for (uint8_t language = 0; language < language_count; language++) {
        for (int text = 0; text < TEXT_GAME_TITLES; text++) {
            char words[TEXT_DISPLAY_MAX + 1];
            *text_write(words, TEXT_FIRST_LANGUAGE_SECTION + language,
                        (uint8_t)text, 60) = '\0';
            for (char *line = strtok(words, "\n"); line != nullptr;
                 line = strtok(nullptr, "\n")) {
                if (canvas_text_width(line, strchr(line, '\0')) >
                    CANVAS_RIGHT - CANVAS_LEFT) {
                    fail_msg("'%s' is too wide", line);
                }
            }
        }
    }
}

static void every_match_can_be_tapped_and_nothing_else(void **)
{
    static const char *const games[] = {"new 3 0 5", "new 9 9 9 9 9",
                                        "game twentyone"};
    ask("first you");
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        ask("%s", games[i]);
        press("U");
        struct view view = look();
        bool was_tapped[MAX_PILES][UINT8_MAX] = {};
        for (uint8_t y = 0; y < 64; y++) {
            uint8_t on_the_left = UINT8_MAX;
            for (uint8_t x = 0; x < CANVAS_WIDTH; x++) {
                struct move move = pixel_move_at(&view, x, y);
                if (move.count > 0) {
                    assert_true(move.count <= view.piles.matches[move.pile]);
                    assert_true(move.count <= on_the_left);
                    on_the_left = move.count;
                    was_tapped[move.pile][move.count] = true;
                }
            }
        }
        for (int pile = 0; pile < view.piles.piles; pile++) {
            for (int count = 1; count <= view.piles.matches[pile]; count++) {
                assert_true(was_tapped[pile][count]);
            }
        }
    }
    ask("game race110");
    struct view view = look();
    assert_int_equal(pixel_move_at(&view, 64, 32).count, 0);
}

static void a_tap_on_a_list_or_a_result_means_its_line(void **)
{
    press("MD");
    struct view view = look();
    assert_true(pixel_list_steps_to(&view, 0) == PIXEL_LIST_NO_ENTRY);
    assert_true(pixel_list_steps_to(&view, 8) == -1);
    assert_true(pixel_list_steps_to(&view, 31) == 1);
    press("M");
    open_menu_at(ITEM_LEVEL);
    press("S");
    view = look();
    assert_true(pixel_list_steps_to(&view, 8) == -view.menu.value);
    assert_true(pixel_list_steps_to(&view, 63) == PIXEL_LIST_NO_ENTRY);

    static const struct {
        struct result_view result;
        enum key on_last_line;
    } results[] = {{{}, KEY_MENU},
                   {{.has_review = true}, KEY_UP},
                   {{.best_run = 7}, KEY_SELECT}};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        view.result = results[i].result;
        assert_int_equal(pixel_result_key_at(&view, 63),
                         results[i].on_last_line);
        for (uint8_t y = 0; y < 56; y++) {
            assert_int_equal(pixel_result_key_at(&view, y), KEY_SELECT);
        }
    }
}

SUITE(pixels, TEST(the_picture_moves_only_with_its_phase),
      TEST(no_text_is_too_wide),
      TEST(every_match_can_be_tapped_and_nothing_else),
      TEST(a_tap_on_a_list_or_a_result_means_its_line))
