#include "simulator/play/window.h"

#include "simulator/panel.h"

#include <ctype.h>
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { PANEL_TOP = 2, MARGIN = 2, LEAST_COLUMNS = 72, LEAST_LINES = 16 };
enum colours { LCD_LIT = 1, LCD_DARK, LED_ON };

static void close_window(void)
{
    endwin();
}

void window_open(int wait_for_key_ms)
{
    // The dots need UTF-8, which terminals have even when LANG is unset.
    setlocale(LC_CTYPE, "");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    // An error message must wait until the window has gone, or it goes with it.
    setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
    initscr();
    atexit(close_window);
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    timeout(wait_for_key_ms);
    start_color();
    use_default_colors();
    init_pair(LCD_LIT, COLOR_BLACK, COLOR_GREEN);
    init_pair(LCD_DARK, COLOR_GREEN, COLOR_BLACK);
    init_pair(LED_ON, COLOR_RED, -1);
}

static bool is_on(const struct panel *panel, int x, int y)
{
    return x >= 0 && x < panel->width && y >= 0 && y < panel->height &&
           panel->dots[y][x] == DOT_ON;
}

// Narrow dots are hard to read, so a row with words in it is spelled out too.
static void draw_words(const char *text, int y, int x)
{
    bool has_words = strpbrk(text, "aeiouAEIOU=") != nullptr;
    for (int cell = 0; has_words && text[cell] != '\0'; cell++) {
        mvaddch(y, x + cell, text[cell] == '~' ? ' ' : (chtype)text[cell]);
    }
}

// A character holds 2x2 dots, or 1x2 where the window is wide enough.
// Returns the number of lines.
static int draw_lcd(const struct panel *panel)
{
    static const char *const quarters[] = {" ", "▘", "▝", "▀", "▖", "▌",
                                           "▞", "▛", "▗", "▚", "▐", "▜",
                                           "▄", "▙", "▟", "█"};
    int step = COLS >= panel->width + 4 * MARGIN ? 1 : 2;
    int line = 0;
    attron(COLOR_PAIR(panel->has_backlight_on ? LCD_LIT : LCD_DARK));
    for (int y = -2; y <= panel->height; y += 2, line++) {
        move(PANEL_TOP + line, MARGIN);
        for (int x = -2; x < panel->width + 2; x += step) {
            int right = x + step - 1;
            addstr(quarters[is_on(panel, x, y) | is_on(panel, right, y) << 1 |
                            is_on(panel, x, y + 1) << 2 |
                            is_on(panel, right, y + 1) << 3]);
        }
    }
    attrset(A_NORMAL);
    for (int row = 0; row < 2 && step == 2; row++) {
        draw_words(panel->text[row], PANEL_TOP + 3 + 4 * row,
                   MARGIN + panel->width / 2 + 6);
    }
    return line;
}

// In Braille, 2x4 dots to a character; or 1x2, where the window is large
// enough.
static int draw_oled(const struct panel *panel)
{
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    static const int braille_bits[] = {0, 3, 1, 4, 2, 5, 6, 7};
    bool is_large =
        COLS >= panel->width + MARGIN && LINES >= panel->height / 2 + 6;
    int across = is_large ? 1 : 2, down = 2 * across;
    for (int y = 0; y < panel->height; y += down) {
        move(PANEL_TOP + y / down, MARGIN);
        for (int x = 0; x < panel->width; x += across) {
            int bits = 0;
            for (int dot = 0; dot < across * down; dot++) {
                bits |= is_on(panel, x + dot % across, y + dot / across)
                        << (is_large ? dot : braille_bits[dot]);
            }
            char braille[] = {'\xE2', (char)(0xA0 | bits >> 6),
                              (char)(0x80 | (bits & 0x3F)), '\0'};
            addstr(is_large ? halves[bits] : braille);
        }
    }
    return panel->height / down;
}

static int draw_leds(const struct panel *panel)
{
    int pitch = panel->display == DISPLAY_LEDS ? 2 : 1;
    for (int y = 0; y < panel->height; y++) {
        for (int x = 0; x < panel->width; x++) {
            bool is_lit = is_on(panel, x, y);
            attrset(is_lit ? COLOR_PAIR(LED_ON) | A_BOLD : A_DIM);
            mvaddstr(PANEL_TOP + y * pitch, MARGIN + 2 * x * pitch,
                     is_lit ? "●" : "·");
        }
    }
    attrset(A_NORMAL);
    return panel->height * pitch;
}

void window_draw(const struct rig *rig, const struct side_show *side)
{
    struct panel panel;
    panel_capture(rig, &panel);
    erase();
    if (COLS < LEAST_COLUMNS || LINES < LEAST_LINES) {
        addstr("Please make the window 80x24. q quits.");
        refresh();
        return;
    }
    mvprintw(0, MARGIN, "Fiammiferi on %s (simulated %s)", rig->board->name,
             rig->board->arduino);
    if (rig_now(rig) < side->sound_until) {
        printw("   ♪ %.0f Hz", side->sound_hz);
    }
    bool is_lcd = panel.display == DISPLAY_LCD;
    int line = PANEL_TOP +
               (is_lcd                          ? draw_lcd(&panel)
                : panel.display == DISPLAY_OLED ? draw_oled(&panel)
                                                : draw_leds(&panel)) +
               1;
    mvaddstr(line++, MARGIN,
             is_lcd ? "← →  pile     ↑ ↓  how many     Enter  SELECT: play"
                    : "↑ ↓  pile     ← →  how many     Enter  SELECT: play");
    mvaddstr(line++, MARGIN,
             "m  hold SELECT: menu (← backs out)     p  power off and on     q "
             " quit");
    if (board_has(rig->board, ROLE_BUTTON_BACK)) {
        mvaddstr(line++, MARGIN, "a  A, as Enter     b  B: menu, and back");
    }
    attrset(A_DIM);
    mvaddstr(++line, MARGIN,
             panel_is_dark(&panel) ? "Asleep: any key wakes it."
             : board_has(rig->board, ROLE_CONSOLE_RX) ? "On the serial console:"
                                                      : "");
    for (int i = 0; i < LOG_LINES - 1; i++) {
        mvaddstr(++line, 2 * MARGIN, side->log[i]);
    }
    attrset(A_NORMAL);
    refresh();
}

enum wish window_read(void)
{
    int input = getch();
    switch (input >= 0 && input < KEY_MIN ? tolower(input) : input) {
    case KEY_UP:
        return WISH_UP;
    case KEY_DOWN:
        return WISH_DOWN;
    case KEY_LEFT:
        return WISH_LEFT;
    case KEY_RIGHT:
        return WISH_RIGHT;
    case KEY_ENTER:
    case '\n':
    case 'a':
    case ' ':
        return WISH_SELECT;
    case 'b':
    case KEY_BACKSPACE:
        return WISH_BACK;
    case 'm':
        return WISH_MENU;
    case 'p':
        return WISH_POWER_CYCLE;
    case 'q':
        return WISH_QUIT;
    default:
        return WISH_NONE;
    }
}
