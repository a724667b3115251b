#include "system/screen_reader.h"

#include <ctype.h>
#include <stdio.h>

#include "system/pixel_reader.h"

enum { FRAMES = 8, CELL_PITCH = CELL_WIDTH + 1, BOTTOM_ROW = CELL_HEIGHT + 1 };

// One moment of the picture. What blinks is in `all` only some of the time.
struct frame {
    struct heap all;
    struct heap staying;
    struct heap written; // in digits
    int to_move;
    int winner;
};

static int count_dots(const struct panel *panel, int y, int from, int width)
{
    int count = 0;
    for (int x = from; x < from + width; x++) {
        count += panel->dots[y][x] == DOT_ON;
    }
    return count;
}

static bool starts_with(const char *text, const char *english,
                        const char *italian)
{
    return strncmp(text, english, strlen(english)) == 0 ||
           strncmp(text, italian, strlen(italian)) == 0;
}

// A match is an upright line: standing on the lowest row, in an upper tier, or
// lifted clear. The count that is written must be that of the matches drawn.
static void read_lcd_piles(const struct panel *panel, enum shape shape,
                           struct frame *frame)
{
    const char *row = panel->text[1];
    int pile = -1;
    for (int cell = 0; cell < PANEL_COLUMNS; cell++) {
        if (isdigit(row[cell])) {
            pile +=
                pile < 0 || (shape == SEVERAL_PILES && pile < ORACLE_PILES - 1);
            frame->written.piles[pile] =
                frame->written.piles[pile] * 10 + row[cell] - '0';
        } else if (row[cell] == '~' && pile >= 0) {
            int x = cell * CELL_PITCH;
            int standing = count_dots(panel, BOTTOM_ROW + 7, x, CELL_WIDTH);
            int middle = count_dots(panel, BOTTOM_ROW + 4, x, CELL_WIDTH);
            if (standing > 0 && middle == 0) {
                standing += count_dots(panel, BOTTOM_ROW + 2, x, CELL_WIDTH);
            }
            frame->staying.piles[pile] += standing;
            frame->all.piles[pile] += standing > 0 ? standing : middle;
        }
    }
}

static void read_words(const char *top, struct frame *frame)
{
    if (starts_with(top, "You win", "Hai vinto") || strstr(top, "in a row!") ||
        strstr(top, "di seguito!") ||
        starts_with(top, "Lesson passed", "Superata!")) {
        frame->winner = ACTOR_YOU;
    } else if (starts_with(top, "I win", "Ho vinto")) {
        frame->winner = ACTOR_MACHINE;
    } else if (strstr(top, "wins!") || strstr(top, "Ha vinto il")) {
        frame->winner = strchr(top, '1') ? ACTOR_PLAYER_1 : ACTOR_PLAYER_2;
    } else if (starts_with(top, "I ", "Io ")) {
        frame->to_move = ACTOR_MACHINE;
    } else if (starts_with(top, "Player 1", "Tocca al 1") ||
               strstr(top, "1:") == top) {
        frame->to_move = ACTOR_PLAYER_1;
    } else if (starts_with(top, "Player 2", "Tocca al 2") ||
               strstr(top, "2:") == top) {
        frame->to_move = ACTOR_PLAYER_2;
    } else if (strstr(top, "Take ") || strstr(top, "Add ") ||
               strstr(top, "Prendi ") || strstr(top, "Aggiungi ")) {
        frame->to_move = ACTOR_YOU;
    }
}

static void read_race(const char *sum, struct frame *frame)
{
    int total = 0, count = 0;
    if (sscanf(sum, "%d+%d", &total, &count) > 0) {
        frame->all.piles[0] = RACE_GOAL - total;
        frame->staying.piles[0] = RACE_GOAL - total - count;
    }
}

static void read_lcd(const struct panel *panel, enum shape shape,
                     struct frame *frame)
{
    read_words(panel->text[0], frame);
    if (shape == RACE) {
        read_race(panel->text[1], frame);
    } else {
        read_lcd_piles(panel, shape, frame);
    }
}

// Each pile's count is written at the left of its row.
static void read_oled(const struct panel *panel, enum shape shape,
                      struct frame *frame)
{
    enum { LEFT = 19, RIGHT = 110, NUMBER_TOP = 24 };
    read_words(pixel_read_line(panel, 0, 0, OLED_WIDTH, 2), frame);
    read_words(pixel_read_line(panel, 0, 0, OLED_WIDTH, 1), frame);
    if (pixel_shows(panel, "Passed!")) {
        frame->winner = ACTOR_YOU;
    }
    if (shape == RACE) {
        read_race(pixel_read_line(panel, NUMBER_TOP, LEFT, RIGHT, 2), frame);
        return;
    }
    for (int y = 8, pile = 0; y < OLED_HEIGHT && pile < ORACLE_PILES; y++) {
        const char *label = pixel_read_line(panel, y, LEFT, RIGHT, 1);
        int going;
        if (sscanf(label + (*label == '>'), "%d",
                   &frame->written.piles[pile]) == 1) {
            int *all = &frame->all.piles[pile];
            *all = pixel_count_matches(
                panel, y - 9, shape == LONE_PILE ? OLED_HEIGHT : y + 1, &going);
            frame->staying.piles[pile++] = *all - going;
        }
    }
}

static bool shows(const struct panel *panel, int left, int top, const char *art)
{
    for (int x = left, y = top; *art != '\0'; art++, x++) {
        if (*art == ' ') {
            x = left - 1;
            y++;
        } else if ((panel->dots[y][x] == DOT_ON) != (*art == '#')) {
            return false;
        }
    }
    return true;
}

static int read_winner(const struct panel *panel)
{
    static const char *const signs[2][4] = {
        {"........ .##..##. .##..##. ........ #......# .#....#. ..####..",
         "........ .##..##. .##..##. ........ ..####.. .#....#. #......#",
         "...#...# ..##...#", ".###...# #...#..#"},
        {"..#.#.. #.....# .#...#. ..###..", "..#.#.. ....... .#####. #.....#",
         "...#... ...#... ...#... ...#...", "..#.#.. ..#.#.. ..#.#.. ..#.#.."}};
    for (int actor = ACTOR_YOU; actor <= ACTOR_PLAYER_2; actor++) {
        if (shows(panel, 0, 0, signs[panel->display == DISPLAY_LEDS][actor])) {
            return actor;
        }
    }
    return NOBODY;
}

static int read_digit(const struct panel *panel, int left)
{
    static const char *const digits[] = {
        "### #.# #.# #.# ###", ".#. ##. .#. .#. ###", "### ..# ### #.. ###",
        "### ..# ### ..# ###", "#.# #.# ### ..# ..#", "### #.. ### ..# ###",
        "### #.. ### #.# ###", "### ..# ..# ..# ..#", "### #.# ### #.# ###",
        "### #.# ### ..# ###"};
    int digit = 9;
    while (digit > 0 && !shows(panel, left, 0, digits[digit])) {
        digit--;
    }
    return digit;
}

static int count_rows(const struct panel *panel, int from, int rows)
{
    int count = 0;
    for (int y = from; y < from + rows; y++) {
        count += count_dots(panel, y, 0, panel->width);
    }
    return count;
}

static void read_lights(const struct panel *panel, enum shape shape,
                        struct frame *frame)
{
    bool is_matrix = panel->display == DISPLAY_MATRIX;
    int *piles = frame->all.piles, going = 0;
    frame->winner = read_winner(panel);
    if (shape != RACE) {
        for (int row = 0; row < board->piles; row++) {
            piles[shape == LONE_PILE ? 0 : row] += count_rows(panel, row, 1);
        }
    } else if (is_matrix) {
        int tens = panel->dots[0][0] == DOT_ON ? 10 : read_digit(panel, 1);
        piles[0] = RACE_GOAL - 10 * tens - read_digit(panel, 5);
        going = count_rows(panel, 5, 2);
    } else {
        piles[0] =
            RACE_GOAL - 10 * count_rows(panel, 0, 2) - count_rows(panel, 2, 2);
    }
    frame->staying = frame->all;
    frame->staying.piles[0] -= going;
}

// Lights have no words: whose turn it is shows in the rhythm of the blinking,
// where "you" stands for player 1 too.
static int read_rhythm(const struct frame *frames,
                       const struct reading *reading)
{
    int pile = reading->marked.pile, hidden = 0, changes = 0;
    for (int i = 0; i < FRAMES; i++) {
        int now = frames[i].staying.piles[pile];
        hidden += now < reading->heap.piles[pile];
        changes += now != frames[(i + 1) % FRAMES].staying.piles[pile];
    }
    if (changes == 2) {
        return ACTOR_YOU;
    }
    return changes != 4 ? NOBODY : hidden == 2 ? ACTOR_PLAYER_2 : ACTOR_MACHINE;
}

struct reading read_display(enum shape shape)
{
    struct frame frames[FRAMES];
    struct reading reading = {};
    for (struct frame *it = frames; it < frames + FRAMES; it++) {
        struct panel panel;
        rig_run(rig, MS(BEAT_MS));
        if (rig_now(rig) - panel_changed_at(rig) < MS(4)) {
            rig_run(rig, MS(8)); // not while it is half drawn
        }
        panel_capture(rig, &panel);
        *it = (struct frame){.to_move = NOBODY, .winner = NOBODY};
        (panel.display == DISPLAY_LCD    ? read_lcd
         : panel.display == DISPLAY_OLED ? read_oled
                                         : read_lights)(&panel, shape, it);
        for (int pile = 0; pile < ORACLE_PILES; pile++) {
            if (it->all.piles[pile] > reading.heap.piles[pile]) {
                reading.heap.piles[pile] = it->all.piles[pile];
            }
        }
    }
    for (const struct frame *it = frames; it < frames + FRAMES; it++) {
        for (int pile = 0; pile < ORACLE_PILES; pile++) {
            int going = reading.heap.piles[pile] - it->staying.piles[pile];
            if (going > reading.marked.count) {
                reading.marked = (struct take){pile, going};
            }
        }
    }
    const struct frame *last = &frames[FRAMES - 1];
    bool has_words = board_display(board) == DISPLAY_LCD ||
                     board_display(board) == DISPLAY_OLED;
    reading.winner = last->winner;
    reading.to_move = has_words ? last->to_move : read_rhythm(frames, &reading);
    if (has_words && shape != RACE && reading.winner == NOBODY &&
        memcmp(&last->written, &reading.heap, sizeof reading.heap) != 0) {
        reading.heap.piles[0] = -1; // counts and matches disagree
    }
    return reading;
}

struct panel picture(void)
{
    struct panel panel;
    panel_capture(rig, &panel);
    return panel;
}

void assert_picture(const struct panel *expected)
{
    struct panel panel = picture();
    assert_string_equal(panel.text[0], expected->text[0]);
    assert_string_equal(panel.text[1], expected->text[1]);
    assert_memory_equal(&panel, expected, sizeof panel);
}

struct heap heap_in(const char *console_text)
{
    struct heap heap = {{0}};
    const char *line = strstr(console_text, "piles ");
    assert_non_null(line);
    int *piles = heap.piles;
    assert_true(sscanf(line, "piles %d %d %d %d %d", &piles[0], &piles[1],
                       &piles[2], &piles[3], &piles[4]) > 0);
    return heap;
}

void assert_first_reply(struct heap heap)
{
    assert_int_equal(heap.piles[0] + heap.piles[1] + heap.piles[2], 6);
    assert_false(bouton_wins(heap, true));
}

void assert_review_shows(enum shape shape, int better_count)
{
    struct reading reading = read_display(shape);
    if (board_display(board) ==
        DISPLAY_OLED) { // it dims the match that was taken
        struct panel panel = picture();
        char words[32];
        snprintf(words, sizeof words, "Better: take %d", better_count);
        assert_true(pixel_shows(&panel, words));
        better_count--;
    }
    assert_int_equal(reading.marked.count, better_count);
}
