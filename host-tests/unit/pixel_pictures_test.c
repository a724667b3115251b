// Each screen of the pixel display, against its picture in pictures/. With
// ACCEPT_PICTURES=1 in the environment the files are written instead.
#include <stdio.h>
#include <stdlib.h>

#include "display/pixel_picture.h"
#include "screens/screens.h"
#include "session/self_test.h"
#include "unit/native.h"

static const struct shot {
    const char *name;
    const char *lines; // for the console, each ended by a semicolon
    const char *keys;  // and then: W wins the game, X loses it, O slips
    int beats;         // and then
} scenes[] = {
    {"first-turn", "", "", 0},
    {"aiming", "new 1 3 5 7 8;", "DDDLL", 4},
    {"tip", "", "", 30},
    {"tutor", "tutor on;rules normal 3;new 2 5 6;", "D", 4},
    {"two-players", "players 2;take 1 1;", "", 0},
    {"taken-matches-burn", "take 2 2;", "", 1},
    {"machine-moves", "take 2 2;", "", 8},
    {"machine-matches-burn", "take 2 2;", "", 14},
    {"lone-pile", "game twentyone;", ".U", 4},
    {"race", "game race110;", ".UUU", 4},
    {"hint", "new 3 5 7;", "MS", 4},
    {"reason-groups", "new 3 5 7;", "MS", 40},
    {"reason-twins", "new 2 4 2 7;", "MS", 40},
    {"reason-leftovers", "rules misere 3;new 5 6 6;", "MS", 40},
    {"reason-series", "game twentyone;first you;new 20;", "MS", 40},
    {"notice", "", "MDS", 0},
    {"won", "", "W.", 0},
    {"lost", "", "X.", 0},
    {"offer", "", "W.SW.", 0},
    {"player-2-wins", "players 2;new 1;take 1 1;", "", 0},
    {"review", "", "X.U", 4},
    {"menu", "", "MDD", 0},
    {"settings", "language it;", "MUSU", 0},
    {"choice", "", "MUSSU", 0},
    {"editor", "", "MUSDDDDSDDDRR", 0},
    {"editor-lone", "game twentyone;", "MUSDDDDSU", 0},
    {"score", "", "W.MUUS", 0},
    {"lessons", "lesson 2;", "W.SW.SW.MDDDSD", 0},
    {"lesson-title", "", "MDDDSDDS", 0},
    {"lesson-page", "", "MDDDSDDSS", 4},
    {"lesson-groups", "", "MDDDSDDDDDDDSS", 4},
    {"lesson-lonely", "", "MDDDSDDDDDDDSSSSSS", 4},
    {"lesson-four-piles", "language it;", "MDDDSDDDDDDDDSSS", 4},
    {"lesson-question", "", "MDDDSDDDDSSSSR", 4},
    {"worked-move", "", "MDDDSDDSSSSSSSS", 4},
    {"aid", "lesson 9;", "D", 4},
    {"who-begins", "lesson 14;", "R", 4},
    {"finale", "lesson 15;", "W.SW.SW.SW.SW.", 0},
    {"review-better", "", "X.US", 4},
    {"slip-punished", "lesson 8;", "OS", 4},
    {"lesson-passed", "lesson 1;", "W.SW.SW.", 0},
    {"slip", "lesson 3;", "O", 4},
    {"self-test-pattern", "selftest;", "", 20},
    {"self-test", "selftest;", "K", 0},
};

static unsigned screens_seen;

// Two rows of dots to a line.
static const char *as_text(const struct view *view)
{
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    static char text[CANVAS_HEIGHT / 2 * (3 * CANVAS_WIDTH + 2) + 1];
    char *out = text;
    for (uint8_t page = 0; page < PAGE_COUNT; page++) {
        uint8_t columns[CANVAS_WIDTH];
        pixel_picture_draw(view, page, columns);
        for (int y = 0; y < PAGE_HEIGHT; y += 2) {
            for (int x = 0; x < CANVAS_WIDTH; x++) {
                out = stpcpy(out, blocks[columns[x] >> y & 3]);
            }
            out = stpcpy(out, "|\n");
        }
    }
    return text;
}

static bool is_as_kept(const char *name, struct view view)
{
    static char kept[16384];
    char path[128];
    const char *text = as_text(&view);
    screens_seen |= 1U << view.screen;
    snprintf(path, sizeof path, "host-tests/unit/pictures/%s.txt", name);
    FILE *file = fopen(path, getenv("ACCEPT_PICTURES") ? "w+" : "r");
    assert_non_null(file);
    if (getenv("ACCEPT_PICTURES")) {
        assert_true(fputs(text, file) >= 0 && fseek(file, 0, SEEK_SET) == 0);
    }
    kept[fread(kept, 1, sizeof kept - 1, file)] = '\0';
    fclose(file);
    if (strcmp(kept, text) != 0) {
        printf("%s is now:\n%s", path, text);
    }
    return strcmp(kept, text) == 0;
}

static void act_out(const struct shot *scene)
{
    suite_set_up(nullptr);
    press("ML");
    for (const char *line = scene->lines; *line != '\0';
         line = strchr(line, ';') + 1) {
        assert_contains(ask("%.*s", (int)strcspn(line, ";"), line), "ok\n");
    }
    for (const char *key = scene->keys; *key != '\0'; key++) {
        if (*key == 'W' || *key == 'X') {
            session_answer(!oracle_wins(heap_now(), variant_now()));
            play_out(*key == 'W');
        } else if (*key == 'O') {
            struct take slip = oracle_find(heap_now(), variant_now(), false);
            ask("take %d %d", slip.pile + 1, slip.count);
        } else if (*key == 'K') {
            self_test_note_keys(1 << KEY_LEFT, 0, true);
        } else {
            press((char[]){*key, '\0'});
        }
    }
    wait_beats(scene->beats);
}

static void each_screen_is_as_its_picture(void **)
{
    int changed = 0;
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        act_out(&scenes[i]);
        changed += !is_as_kept(scenes[i].name, look());
    }
    suite_set_up(nullptr);
    screens_start(SCREEN_TITLE);
    changed += !is_as_kept("title", look());
    changed += !is_as_kept(
        "warning",
        (struct view){.screen = SCREEN_WARNING,
                      .layout = LAYOUT_TEXT,
                      .text.lines = {TEXT_NEWER_SAVE, TEXT_NOT_SAVING}});
    assert_int_equal(changed, 0);
    assert_int_equal(screens_seen | 1 << SCREEN_KEY_SETUP,
                     (1 << SCREEN_DARK) - 1);
}

SUITE(pixel_pictures, TEST(each_screen_is_as_its_picture))
