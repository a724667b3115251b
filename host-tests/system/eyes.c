#include "system/eyes.h"

#include <ctype.h>
#include <stdio.h>

enum { GLANCES = 8, CELL_PITCH = CELL_WIDTH + 1, BOTTOM_ROW = CELL_HEIGHT + 1 };

// One moment of the picture. What blinks is in `all` only some of the time.
struct glance {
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
                           struct glance *glance)
{
    const char *row = panel->text[1];
    int pile = -1;
    for (int cell = 0; cell < PANEL_COLUMNS; cell++) {
        if (isdigit(row[cell])) {
            pile +=
                pile < 0 || (shape == SEVERAL_PILES && pile < ORACLE_PILES - 1);
            glance->written.piles[pile] =
                glance->written.piles[pile] * 10 + row[cell] - '0';
        } else if (row[cell] == '~' && pile >= 0) {
            int x = cell * CELL_PITCH;
            int standing = count_dots(panel, BOTTOM_ROW + 7, x, CELL_WIDTH);
            int middle = count_dots(panel, BOTTOM_ROW + 4, x, CELL_WIDTH);
            if (standing > 0 && middle == 0) {
                standing += count_dots(panel, BOTTOM_ROW + 2, x, CELL_WIDTH);
            }
            glance->staying.piles[pile] += standing;
            glance->all.piles[pile] += standing > 0 ? standing : middle;
        }
    }
}

static void read_lcd(const struct panel *panel, enum shape shape,
                     struct glance *glance)
{
    const char *top = panel->text[0];
    if (starts_with(top, "You win", "Hai vinto")) {
        glance->winner = ACTOR_YOU;
    } else if (starts_with(top, "I win", "Ho vinto")) {
        glance->winner = ACTOR_MACHINE;
    } else if (strstr(top, "wins!") || strstr(top, "Ha vinto il")) {
        glance->winner = strchr(top, '1') ? ACTOR_PLAYER_1 : ACTOR_PLAYER_2;
    } else if (starts_with(top, "I ", "Ne prendo")) {
        glance->to_move = ACTOR_MACHINE;
    } else if (starts_with(top, "Player 1", "Tocca al 1")) {
        glance->to_move = ACTOR_PLAYER_1;
    } else if (starts_with(top, "Player 2", "Tocca al 2")) {
        glance->to_move = ACTOR_PLAYER_2;
    } else if (starts_with(top, "You", "Tocca a te")) {
        glance->to_move = ACTOR_YOU;
    }
    int total = 0, count = 0;
    if (shape != RACE) {
        read_lcd_piles(panel, shape, glance);
    } else if (sscanf(panel->text[1], "%d+%d", &total, &count) > 0) {
        glance->all.piles[0] = RACE_GOAL - total;
        glance->staying.piles[0] = RACE_GOAL - total - count;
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
                        struct glance *glance)
{
    bool is_matrix = panel->display == DISPLAY_MATRIX;
    int *piles = glance->all.piles, going = 0;
    glance->winner = read_winner(panel);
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
    glance->staying = glance->all;
    glance->staying.piles[0] -= going;
}

// Lights have no words: whose turn it is shows in the rhythm of the blinking,
// where "you" stands for player 1 too.
static int read_rhythm(const struct glance *glances, const struct sight *sight)
{
    int pile = sight->marked.pile, hidden = 0, changes = 0;
    for (int i = 0; i < GLANCES; i++) {
        int now = glances[i].staying.piles[pile];
        hidden += now < sight->heap.piles[pile];
        changes += now != glances[(i + 1) % GLANCES].staying.piles[pile];
    }
    if (changes == 2) {
        return ACTOR_YOU;
    }
    return changes != 4 ? NOBODY : hidden == 2 ? ACTOR_PLAYER_2 : ACTOR_MACHINE;
}

struct sight watch(enum shape shape)
{
    struct glance glances[GLANCES];
    struct sight sight = {0};
    for (struct glance *it = glances; it < glances + GLANCES; it++) {
        struct panel panel;
        rig_run(rig, MS(BEAT_MS));
        if (rig_now(rig) - panel_changed_at(rig) < MS(4)) {
            rig_run(rig, MS(8)); // not while it is half drawn
        }
        panel_capture(rig, &panel);
        *it = (struct glance){.to_move = NOBODY, .winner = NOBODY};
        (panel.display == DISPLAY_LCD ? read_lcd : read_lights)(&panel, shape,
                                                                it);
        for (int pile = 0; pile < ORACLE_PILES; pile++) {
            if (it->all.piles[pile] > sight.heap.piles[pile]) {
                sight.heap.piles[pile] = it->all.piles[pile];
            }
        }
    }
    for (const struct glance *it = glances; it < glances + GLANCES; it++) {
        for (int pile = 0; pile < ORACLE_PILES; pile++) {
            int going = sight.heap.piles[pile] - it->staying.piles[pile];
            if (going > sight.marked.count) {
                sight.marked = (struct take){pile, going};
            }
        }
    }
    const struct glance *last = &glances[GLANCES - 1];
    bool is_lcd = board_display(board) == DISPLAY_LCD;
    sight.winner = last->winner;
    sight.to_move = is_lcd ? last->to_move : read_rhythm(glances, &sight);
    if (is_lcd && shape != RACE && sight.winner == NOBODY &&
        memcmp(&last->written, &sight.heap, sizeof sight.heap) != 0) {
        sight.heap.piles[0] = -1; // counts and matches disagree
    }
    return sight;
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
