#include "display/matrix_picture.h"

#include <string.h>

#include "display/blink.h"
#include "display/dots.h"
#include "display/font.h"
#include "display/wording.h"

const bool device_has_words = true;

// Below the piles: the rules, and then whose turn it is, with the tutor
// between.
enum {
    RULES_ROW = 6,
    LAST_WINS_LAMP = 0x01,
    TAKE_LAMPS = 0x40, // shifted by the take
    TAKES_SHOWN = 4,
    TURN_ROW = 7,
    FIRST_SIDE_LAMPS = 0xC0,
    OTHER_SIDE_LAMPS = 0x03,
    WINNING_LAMP = 0x10,
    KEEPS_WINNING_LAMP = 0x08,
};

enum {
    LETTER_PITCH = FONT_WIDTH + 1,
    TEXT_REST_BEATS = BEATS(400),
    ICON_BEATS = BEATS(900),
    RESULT_BEATS = BEATS(3000),
};

static void draw_icon(uint8_t icon, uint8_t *rows)
{
    for (uint8_t row = 0; row < MATRIX_SIZE; row++) {
        rows[row] = matrix_icons[icon][row];
    }
}

// The words of the screen, with a blank between two texts.
static char *word_screen(char *out, const struct view *view)
{
    switch (view->screen) {
    case SCREEN_MENU:
        return word_item(out, view, view->menu.item);
    case SCREEN_CHOICE:
        return word_value(out, view, view->menu.value);
    case SCREEN_SCORE:
        out = word_stat(out, view, view->score.stat);
        *out++ = ' ';
        return word_text(out, view, TEXT_SCORE_OF, view->score.level + 1U);
    default:
        break;
    }
    bool is_result = view->screen == SCREEN_RESULT;
    out = word_text(out, view, is_result ? TEXT_AGAIN : TEXT_NEWER_SAVE, 0);
    *out++ = ' ';
    return word_text(out, view, is_result ? TEXT_TIP_MENU : TEXT_NOT_SAVING, 0);
}

// Scrolls them over and over, with a pause of `lead_in` beats before each
// round. False during the pause.
static bool scroll(const struct view *view, uint8_t lead_in, uint8_t *rows)
{
    char text[TEXT_DISPLAY_MAX];
    uint8_t length = (uint8_t)(word_screen(text, view) - text);
    uint16_t age = view->age;
    age %= (uint16_t)(lead_in + TEXT_REST_BEATS + length * LETTER_PITCH);
    if (age < lead_in) {
        return false;
    }
    age -= lead_in;
    uint16_t shift = age > TEXT_REST_BEATS ? age - TEXT_REST_BEATS : 0;
    uint8_t letter = (uint8_t)(shift / LETTER_PITCH);
    uint8_t column = (uint8_t)(shift % LETTER_PITCH);
    for (uint8_t light = 0x80; light != 0 && letter < length; light >>= 1) {
        if (column == FONT_WIDTH) {
            column = 0;
            letter++;
            continue;
        }
        uint8_t dots = font[text[letter] - FONT_FIRST][column++];
        for (uint8_t *row = rows; dots != 0; row++, dots >>= 1) {
            if (dots & 1) {
                *row |= light;
            }
        }
    }
    return true;
}

static void draw_number(uint8_t number, uint8_t *rows)
{
    // From 100 on, the hundreds are a stroke, and the tens a stroke or a block.
    enum { HUNDRED = 0x80, NARROW_ZERO = 0x30, NARROW_ONE = 0x20 };
    uint8_t tens = number / 10;
    for (uint8_t row = 0; row < DIGIT_HEIGHT; row++) {
        rows[row] = matrix_digits[number % 10][row];
        if (tens >= 10) {
            rows[row] |= HUNDRED | (tens == 10 ? NARROW_ZERO : NARROW_ONE);
        } else if (tens > 0) {
            rows[row] |= (uint8_t)(matrix_digits[tens][row] << 4);
        }
    }
}

static void draw_rules(const struct rules *rules, uint8_t *row)
{
    if (rules->ending == ENDING_NORMAL) {
        *row |= LAST_WINS_LAMP;
    }
    if (rules_limit_takes(rules)) {
        for (uint8_t take = 1; take <= TAKES_SHOWN; take++) {
            if (rules_allow(rules, take)) {
                *row |= (uint8_t)(TAKE_LAMPS >> take);
            }
        }
    }
}

static void draw_game(const struct view *view, uint8_t *rows)
{
    if (dots_hold_piles(view)) {
        dots_draw_piles(view, rows);
        draw_rules(view->rules, &rows[RULES_ROW]);
        return;
    }
    draw_number(dots_number(view, 0), rows);
    // The count is lit while the piles would be hidden: straight after a key.
    if (blink_hides_move(view)) {
        dots_fill(&rows[DIGIT_HEIGHT], MATRIX_SIZE, view->marked.count);
    }
}

static void draw_turn(const struct view *view, uint8_t *row)
{
    bool is_first_side =
        view->mover == ACTOR_YOU || view->mover == ACTOR_PLAYER_1;
    *row = is_first_side ? FIRST_SIDE_LAMPS : OTHER_SIDE_LAMPS;
    if (view->turn.is_winning) {
        *row |= WINNING_LAMP;
    }
    if (view->turn.keeps_winning) {
        *row |= KEEPS_WINNING_LAMP;
    }
}

void matrix_picture_draw(const struct view *view, uint8_t rows[MATRIX_SIZE])
{
    memset(rows, 0, MATRIX_SIZE);
    if (view->message >= FIRST_NOTICE) {
        draw_icon(ICON_NO_WIN + dots_notice_sign(view), rows);
        return;
    }
    switch (view->screen) {
    case SCREEN_PLAY:
        draw_game(view, rows);
        draw_turn(view, &rows[TURN_ROW]);
        break;
    case SCREEN_RESULT:
        if (!scroll(view, RESULT_BEATS, rows)) {
            draw_icon((uint8_t)(ICON_WINNER + view->result.winner), rows);
        }
        break;
    case SCREEN_REVIEW:
        if (view->age < ICON_BEATS) {
            draw_number(view->review.turn, rows);
        } else {
            draw_game(view, rows);
        }
        rows[TURN_ROW] = 0xAA;
        break;
    case SCREEN_EDITOR:
        if (view->piles.piles == 1) {
            draw_number(view->piles.matches[0], rows);
        } else {
            dots_draw_editor(view, rows);
        }
        rows[TURN_ROW] = 0xFF;
        break;
    case SCREEN_MENU:
        if (!scroll(view, ICON_BEATS, rows)) {
            draw_icon(view->menu.item, rows);
        }
        break;
    case SCREEN_CHOICE:
        scroll(view, 0, rows);
        rows[TURN_ROW] = (uint8_t)(0x80 >> view->menu.value % MATRIX_SIZE);
        break;
    case SCREEN_SCORE:
        scroll(view, 0, rows);
        rows[TURN_ROW] = dots_bar((uint8_t)(view->score.level + 1));
        break;
    case SCREEN_NEWER_SAVE:
        scroll(view, 0, rows);
        break;
    case SCREEN_KEY_SETUP:
    case SCREEN_DARK:
        break;
    }
}

uint8_t matrix_digit_bits(const uint8_t rows[MATRIX_SIZE], uint8_t digit,
                          uint8_t wiring)
{
    enum { LAST = MATRIX_SIZE - 1 };
    if (wiring == MATRIX_FC16) {
        return rows[digit];
    }
    uint8_t bits = 0;
    for (uint8_t segment = 0; segment < MATRIX_SIZE; segment++) {
        bool is_turned = wiring & MATRIX_DIGITS_ARE_COLUMNS;
        uint8_t row = is_turned ? segment : digit;
        uint8_t column = is_turned ? digit : segment;
        if (wiring & MATRIX_MIRROR_ROWS) {
            row = (uint8_t)(LAST - row);
        }
        if (wiring & MATRIX_MIRROR_COLUMNS) {
            column = (uint8_t)(LAST - column);
        }
        bits = (uint8_t)(bits << 1 | (rows[row] >> (LAST - column) & 1));
    }
    return bits;
}
