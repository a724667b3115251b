// The pixel picture: what its driver relies on.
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

SUITE(pixels, TEST(the_picture_moves_only_with_its_phase),
      TEST(no_text_is_too_wide))
