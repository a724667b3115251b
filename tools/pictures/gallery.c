// Captioned stills of a board's display.
#include <string.h>

#include "pictures/pictures.h"
#include "view/view.h"

enum { BLINK_BEATS = 8, CAPTION_HEIGHT = 16, MARGIN = 14 };

enum {
    ON_LCD = 1 << DISPLAY_LCD,
    ON_MATRIX = 1 << DISPLAY_MATRIX,
    ON_LEDS = 1 << DISPLAY_LEDS,
    ON_OLED = 1 << DISPLAY_OLED,
    STILL = 0x10, // it moves on, so one moment is drawn and not a whole blink
    LOW_BATTERY = 0x20,
};

struct shot {
    const char *caption; // lines separated by '|'
    const char *lines;   // for the console, separated by ';'; or win, or lose
    const char *keys;    // as drive_keys(); + is one more, and > the next pile
    int wait_ms;
    int flags; // with no ON_ flag, it is for every display
};

// clang-format off
static const struct shot game_scenes[] = {
    {"Your turn: 2 from the second pile", "first you", ">+", 0, 0},
    {"The machine's move", "", "S", 450, 0},
    {"The tutor: from V, this leaves P", "new 1 3 5 6;tutor on", ">", 0, ON_LCD | ON_MATRIX},
    {"The tutor: from V, this leaves P", "new 1 3 5 6;tutor on", ">", 1200, STILL | ON_LEDS},
    {"Twenty-one: take 1 to 3", "tutor off;game twentyone", "U", 0, 0},
    {"The race to 110: UP adds more", "game race110;take 1 4;take 1 9;take 1 2", ".UUUU", 0, 0},
    {"A hint gives its reason", "game fiammiferi;new 2 4 7", "MS", 2100, STILL | ON_LCD},
    {"A slip, in a lesson", "lesson 1;lose", "", 0, ON_LCD},
    {"You win", "game fiammiferi;new 2", "S.", 0, 0},
    {"A lesson's page", "", "MDDDSDDSS", 0, ON_LCD},
    {0},
};

static const struct shot pixel_scenes[] = {
    {"Your turn: 2 from the second row", "first you", ">+", 200, 0},
    {"The machine's matches flare and go", "", "S", 900, 0},
    {"The tutor, in Pyramid", "game pyramid;tutor on", ">>>>++++++++", 200, 0},
    {"A hint draws its reason: groups", "tutor off;new 1 3 5 6", "MS", 2100, 0},
    {"Twins", "new 2 5 4 2", "MS", 2100, 0},
    {"Under a limit, the 4s are hidden", "new 7 5 4;rules misere 3", "MS", 2100, 0},
    {"Twenty-one", "game twentyone", "U", 200, 0},
    {"The race to 110", "game race110;take 1 4;take 1 9;take 1 2", "UUUU", 200, 0},
    {"Two losses bring an offer", "game fiammiferi;lose;new;lose", "", 0, 0},
    {"The menu", "new", "MDDD", 0, 0},
    {"The lessons", "lesson 1;win;new;win;new;win", "MDDDSDD", 0, 0},
    {"A lesson's page", "", "SS", 200, 0},
    {"A lesson finds the lonely group", "", "MMDDDSDDDDDDDSSSSSS", 200, 0},
    {"Own piles", "game marienbad", "MMUSDDDDSD", 0, 0},
    {"The score", "", "MMUUS", 0, 0},
    {0},
};

static const struct shot legend_scenes[] = {
    {"Slow blink: your turn|Rapid: the machine's|Double wink: player 2", "first you", "+", 0, 0},
    {"Tutor, after a pause:|the position is V, and|the move leaves P", "tutor on", "+", 1200, STILL | ON_LEDS},
    {"Tutor, bottom row: 4th|lit if you can win,|5th if this move does", "tutor on", "+", 0, ON_MATRIX},
    {"At the start: a cup if|the last wins, or a cross;|a bar if takes are limited", "tutor off;rules normal 3", "", 3000, STILL | ON_LEDS},
    {"Row 7: the takes allowed,|and on the right a lamp|if the last match wins", "tutor off;rules normal 3", "", 0, ON_MATRIX},
    {"A total: tens above units|UP adds one more", "game race110;take 1 4;take 1 9", ".UU", 0, ON_LEDS},
    {"A total, and what you add|UP adds one more", "game race110;take 1 4;take 1 9", ".UU", 0, ON_MATRIX},
    {"You win|SELECT: new game", "game fiammiferi;new 2", "S.", 0, 0},
    {"The machine wins|UP: review", "new 2", "+S", 0, 0},
    {"Review: the move that|lost. SELECT goes on to|the better one", "", "U", 0, STILL},
    {"RIGHT takes the next|step: lessons, the next|lesson or the next game", "game fiammiferi;lose;new;lose", "", 2300, STILL | ON_LEDS},
    {"Hint or review, after the|move: what it leaves, then|its 4s, 2s and 1s in pairs", "new 2 4 7", "MS", 2100, STILL | ON_MATRIX},
    {"Hint or review, after the|move: what it leaves, then|its 4s, 2s and 1s in pairs", "new 2 4 7", "MS", 4100, STILL | ON_LEDS},
    {"In a lesson: a slip.|SELECT shows why, and|then you try again", "lesson 1;lose", "", 0, STILL},
    {"A lesson's wins in a|row (here 1). Three pass", "new;win", "", 3700, STILL | ON_LEDS},
    {"Who begins: one bar for|you, two for the machine.|An arrow changes it", "lesson 14", "", 0, STILL | ON_LEDS},
    {"Player 1 wins", "game fiammiferi;players 2;new 1 1", "SS", 0, 0},
    {"Player 2 wins", "new 1", "S", 0, 0},
    {"No winning move", "players 1;new 2 2", "MS", 0, 0},
    {"Not possible", "", "MDS", 0, 0},
    {"Low battery", "", "", 400, LOW_BATTERY | ON_LEDS},
    {"Hold SELECT: the menu|1 Hint", "", "M", 0, STILL},
    {"2 Undo", "", "D", 0, STILL},
    {"3 New game", "", "D", 0, STILL},
    {"4 Lessons", "", "D", 0, STILL},
    {"SELECT shows which|(here 1); a bar if passed.|UP or DOWN, then SELECT", "", "S", 0, STILL},
    {"5 Game: fiammiferi,|marienbad, random,|twentyone, race110", "", "LD", 0, STILL},
    {"6 Score: wins, with help,|losses, best streak;|RIGHT: next level", "", "D", 0, STILL},
    {"Level, which count, and|its digits in turn; the|last light of all is 0", "", "S", 0, STILL | ON_LEDS},
    {"7 Settings", "", "LD", 0, STILL | ON_LEDS},
    {"7 Settings", "", "D", 0, STILL | ON_MATRIX},
        {"Setting: the level,|1 to 5, or auto", "", "S", 0, STILL},
    {"SELECT shows the value|(here 2): UP or DOWN,|SELECT. LEFT backs out", "", "SUUU", 0, STILL},
    {"Rules: the last match|loses, or wins", "", "LD", 0, STILL},
    {"Most to take: any|number, or 2 to 15", "", "D", 0, STILL},
    {"Own takes", "", "D", 0, STILL | ON_MATRIX},
    {"Own piles: UP/DOWN|row, LEFT/RIGHT size,|SELECT starts", "", "D", 0, STILL},
    {"Who starts: you, machine,|fair, toss, ask", "", "D", 0, STILL},
    {"Players: one, two", "", "D", 0, STILL},
    {"Tutor: off, on", "", "D", 0, STILL},
    {"Erase score: no, yes", "", "D", 0, STILL},
    {"Erase all: no, yes", "", "D", 0, STILL},
    {"Sound: off, on", "", "D", 0, STILL},
{"Self-test: each light in|turn, and then the key:|1 UP ... 5 SELECT", "selftest", "L", 0, STILL | ON_LEDS},
    {"Self-test: UP or DOWN|until the F reads right.|Hold SELECT to end", "selftest", "L", 0, STILL | ON_MATRIX},
    {0},
};
// clang-format on

static bool is_for(const struct shot *scene, enum display display)
{
    return !(scene->flags & (ON_LCD | ON_MATRIX | ON_LEDS | ON_OLED)) ||
           (scene->flags >> display & 1);
}

// Wins or loses on a lone pile; loses on several, a match at a time.
static void play_out(struct rig *rig, bool wins)
{
    int piles[2] = {};
    const char *reply = drive_ask(rig, "show");
    for (int pile = 1; strstr(reply, "turn") != nullptr ||
                       strstr(reply, "error") != nullptr;) {
        if (sscanf(reply, "piles %d %d", &piles[0], &piles[1]) == 1) {
            reply = drive_ask(rig, "take 1 %d", piles[0] - wins);
        } else {
            reply = drive_ask(rig, "take %d 1", pile);
            pile += reply[0] == 'e';
        }
    }
}

static void act(struct rig *rig, const struct shot *scene)
{
    char lines[128];
    snprintf(lines, sizeof lines, "%s", scene->lines);
    for (char *line = strtok(lines, ";"); line != nullptr;
         line = strtok(nullptr, ";")) {
        if (strcmp(line, "win") == 0 || strcmp(line, "lose") == 0) {
            play_out(rig, line[0] == 'w');
        } else {
            drive_ask(rig, "%s", line);
        }
    }
    if (scene->flags & LOW_BATTERY) {
        rig->supply_mv = 3000;
        rig_eeprom_await_save(rig);
        drive_power_cycle(rig);
    }
    bool has_lcd = board_display(rig->board) == DISPLAY_LCD;
    for (const char *key = scene->keys; *key != '\0'; key++) {
        char letter[2] = {*key};
        if (*key == '+') {
            letter[0] = has_lcd ? 'U' : 'L';
        } else if (*key == '>') {
            letter[0] = has_lcd ? 'R' : 'D';
        }
        drive_keys(rig, letter);
    }
    rig_run(rig, MS(scene->wait_ms + 20));
}

static void draw_lcd(struct rig *rig, FILE *out)
{
    struct panel panel;
    panel_capture(rig, &panel);
    fputs("<rect width='315' height='81' rx='6' fill='#222'/>"
          "<rect x='6' y='6' width='303' height='69' fill='#a9cc3c'/>\n"
          "<g transform='translate(15 15)scale(3)'><path fill='#9ec034' d='",
          out);
    for (int cell = 0; cell < 2 * PANEL_COLUMNS; cell++) {
        fprintf(out, "M%d %dh5v8h-5z", cell % PANEL_COLUMNS * (CELL_WIDTH + 1),
                cell / PANEL_COLUMNS * (CELL_HEIGHT + 1));
    }
    fputs("'/>\n<path fill='#16240b' d='", out);
    for (int y = 0; y < panel.height; y++) {
        for (int x = 0; x < panel.width; x++) {
            if (panel.dots[y][x] == DOT_ON) {
                fprintf(out, "M%d %dh.9v.9h-.9z", x, y);
            }
        }
    }
    fputs("'/></g>\n", out);
}

static void draw_oled(struct rig *rig, FILE *out)
{
    struct panel panel;
    panel_capture(rig, &panel);
    fputs(
        "<rect width='272' height='144' rx='6'/>\n<path transform='translate(8 "
        "8)scale(2)' fill='#eef4ff' shape-rendering='crispEdges' d='",
        out);
    for (int y = 0; y < panel.height; y++) {
        for (int x = 0, run = 0; x <= panel.width; x++) {
            if (x < panel.width && panel.dots[y][x] == DOT_ON) {
                run++;
            } else if (run > 0) {
                fprintf(out, "M%d %dv1h-%dv-1z", x, y, run);
                run = 0;
            }
        }
    }
    fputs("'/>\n", out);
}

// A light that blinks is drawn as a ring.
static void draw_leds(struct rig *rig, int beats, FILE *out)
{
    int times_lit[8][8] = {{0}};
    struct panel panel = {};
    for (int beat = 0; beat < beats; beat++) {
        panel_capture(rig, &panel);
        for (int dot = 0; dot < 64; dot++) {
            times_lit[dot / 8][dot % 8] +=
                panel.dots[dot / 8][dot % 8] == DOT_ON;
        }
        rig_run(rig, MS(BEAT_MS));
    }
    int pitch = 112 / panel.width;
    fprintf(
        out,
        "<rect width='124' height='%d' rx='6' fill='#f3f0ea' stroke='#888'/>\n",
        panel.height * pitch + 12);
    for (int y = 0; y < panel.height; y++) {
        for (int x = 0; x < panel.width; x++) {
            fprintf(out, "<circle cx='%d' cy='%d' %s/>\n",
                    6 + x * pitch + pitch / 2, 6 + y * pitch + pitch / 2,
                    times_lit[y][x] == beats ? "r='6' fill='#d11'"
                    : times_lit[y][x] > 0
                        ? "r='4.5' fill='#fff' stroke='#d11' stroke-width='3'"
                        : "r='3' fill='#ccc'");
        }
    }
}

static void draw_caption(FILE *out, int y, const char *caption)
{
    fprintf(out, "<text y='%d' font-size='12'>", y);
    for (const char *letter = caption; *letter != '\0'; letter++) {
        if (*letter == '|') {
            fprintf(out, "</text><text y='%d' font-size='12'>",
                    y += CAPTION_HEIGHT);
        } else {
            fputc(*letter, out);
        }
    }
    fputs("</text>\n", out);
}

struct grid {
    int columns;
    int width;
    int caption_lines;
};

static void draw_scenes(const struct board *board, const struct shot *scenes,
                        struct grid grid, FILE *out)
{
    static const int heights[] = {[DISPLAY_LCD] = 81,
                                  [DISPLAY_MATRIX] = 124,
                                  [DISPLAY_LEDS] = 76,
                                  [DISPLAY_OLED] = 144};
    enum display display = board_display(board);
    bool has_lights = display == DISPLAY_MATRIX || display == DISPLAY_LEDS;
    int height =
        heights[display] + grid.caption_lines * CAPTION_HEIGHT + MARGIN + 4;
    int count = 0;
    for (const struct shot *scene = scenes; scene->caption != nullptr;
         scene++) {
        count += is_for(scene, display);
    }
    int bottom = MARGIN + (count + grid.columns - 1) / grid.columns * height;
    svg_begin(out, MARGIN + grid.columns * grid.width,
              bottom + (has_lights ? CAPTION_HEIGHT : 0));

    struct rig *rig = drive_start(board, 1);
    int place = 0;
    for (const struct shot *scene = scenes; scene->caption != nullptr;
         scene++) {
        if (!is_for(scene, display)) {
            continue;
        }
        act(rig, scene);
        fprintf(out, "<g transform='translate(%d %d)'>\n",
                MARGIN + place % grid.columns * grid.width,
                MARGIN + place / grid.columns * height);
        place++;
        if (display == DISPLAY_LCD) {
            draw_lcd(rig, out);
        } else if (display == DISPLAY_OLED) {
            draw_oled(rig, out);
        } else {
            draw_leds(rig, (scene->flags & STILL) ? 1 : BLINK_BEATS, out);
        }
        draw_caption(out, heights[display] + CAPTION_HEIGHT, scene->caption);
        fputs("</g>\n", out);
    }
    rig_destroy(rig);
    if (has_lights) {
        svg_text(
            out, MARGIN, bottom + 4, "font-size='12' fill='#555'",
            "A ring blinks. UP and DOWN pick the row; LEFT takes one more, "
            "RIGHT one fewer; SELECT plays.");
    }
    svg_end(out);
}

void draw_gallery(const struct board *board, FILE *out)
{
    bool has_lcd = board_display(board) == DISPLAY_LCD;
    if (board_display(board) == DISPLAY_OLED) {
        draw_scenes(board, pixel_scenes, (struct grid){3, 286, 1}, out);
        return;
    }
    draw_scenes(board, game_scenes,
                has_lcd ? (struct grid){2, 329, 1} : (struct grid){3, 224, 1},
                out);
}

void draw_legend(const struct board *board, FILE *out)
{
    draw_scenes(board, legend_scenes, (struct grid){5, 170, 3}, out);
}
