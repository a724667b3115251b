#include "matrix_picture.h"

#include <string.h>

#include "blink.h"
#include "dots.h"
#include "explanation.h"
#include "font.h"
#include "wording.h"

// Below the piles: the rules, and then whose turn it is, with the tutor
// between.
enum {
    RULES_ROW = 6,
    LAST_WINS_LAMP = 0x01,
    TAKE_LAMPS = 0x40, // shifted by the take
    TAKES_SHOWN = 4,
    REVIEW_LAMPS = 0xAA,
    TURN_ROW = 7,
    FIRST_SIDE_LAMPS = 0xC0,
    OTHER_SIDE_LAMPS = 0x03,
    WINNING_LAMP = 0x10,
    KEEPS_WINNING_LAMP = 0x08,
};

enum {
    LETTER_PITCH = FONT_WIDTH + 1,
    SCROLL_REST_BEATS = BEATS(400),
    ICON_BEATS = BEATS(900),
    RESULT_BEATS = BEATS(2000),
    LONGEST_SCROLL = 4 * 17, // a result, with all that it can offer
};

static void draw_icon(uint8_t icon, uint8_t *rows)
{
    for (uint8_t row = 0; row < MATRIX_SIZE; row++) {
        rows[row] = matrix_icons[icon][row];
    }
}

static char *add_text(char *out, const struct view *view, enum text text)
{
    *out = ' ';
    return word_text(out + 1, view, text, view->score.level + 1U);
}

static char *word_reason(char *out, const struct view *view)
{
    struct reason_words words;
    explanation_find(view, &words);
    if (reason_has_leftovers_line(&words.reason)) {
        out = reason_write_headline(out, &words, REASON_LEFTOVERS_LINE);
        *out++ = ' ';
    }
    out = reason_write_headline(out, &words, REASON_PATTERN_LINE);
    return reason_write_numbers(out, &words, REASON_PATTERN_LINE);
}

// What matters most comes first, since few will wait for the end.
static char *word_result(char *out, const struct view *view)
{
    const struct result_view *result = &view->result;
    bool is_pupil = view->is_lesson && view->lesson_run > 0;
    char *first = is_pupil ? word_winner(out, view) : out - 1;
    if (result->best_run > 0 && !result->has_review && is_pupil) {
        *first = ' ';
        first = word_text(first + 1, view, TEXT_BEST_RUN, result->best_run);
    }
    if (result->has_review) {
        first = add_text(first, view, TEXT_SEE_REVIEW);
    }
    if (result->offer != OFFER_NONE) {
        *first = ' ';
        return word_offer(first + 1, view);
    }
    bool menu_is_first = result->menu_is_new && !is_pupil;
    out = add_text(first, view, menu_is_first ? TEXT_TIP_MENU : TEXT_AGAIN);
    return add_text(out, view, menu_is_first ? TEXT_AGAIN : TEXT_TIP_MENU);
}

static char *word_screen(char *out, const struct view *view)
{
    switch (view->layout) {
    case LAYOUT_MENU:
        return word_item(out, view, view->menu.item);
    case LAYOUT_CHOICE:
        return word_value(out, view, view->menu.value);
    case LAYOUT_SCORE:
        return add_text(word_stat(out, view, view->score.stat), view,
                        TEXT_SCORE_OF);
    case LAYOUT_SELF_TEST:
        return word_key_report(out, view);
    case LAYOUT_RESULT:
        return word_result(out, view);
    case LAYOUT_TEXT:
        out = word_line(out, view, 0);
        *out = ' ';
        return word_line(out + 1, view, 1);
    case LAYOUT_FIGURE:
        return view->turn.caption == CAPTION_REASON ? word_reason(out, view)
                                                    : word_caption(out, view);
    case LAYOUT_TURN:
        return word_reason(out, view);
    case LAYOUT_DARK:
    case LAYOUT_EDITOR:
    case LAYOUT_TITLE:
    case LAYOUT_KEY_SETUP:
        break;
    }
    return out;
}

// Scrolls the screen's words over and over, with a pause of `lead_in` beats
// before each round. Returns the beat of that pause, or else `lead_in`.
static uint8_t scroll(const struct view *view, uint8_t lead_in, uint8_t *rows)
{
    char room[1 + LONGEST_SCROLL];
    char *text = room + 1; // add_text() may put its blank before it
    uint8_t length = (uint8_t)(word_screen(text, view) - text);
    uint16_t age = view->age % (uint16_t)(lead_in + SCROLL_REST_BEATS +
                                          length * LETTER_PITCH);
    if (age < lead_in) {
        return (uint8_t)age;
    }
    age -= lead_in;
    uint16_t shift = age > SCROLL_REST_BEATS ? age - SCROLL_REST_BEATS : 0;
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
    return lead_in;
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
    if (dots_draw_explanation(view, rows)) {
        return;
    }
    if (dots_hold_piles(view)) {
        dots_draw_piles(view, rows);
        draw_rules(&view->rules, &rows[RULES_ROW]);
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

// The picture, and then the words. An answer's few words come sooner.
static void draw_explanation(const struct view *view, uint8_t *rows)
{
    enum text caption = view->turn.caption;
    bool is_question = caption == TEXT_YOU_BEGIN || caption == TEXT_I_BEGIN ||
                       caption == TEXT_ANSWER_V || caption == TEXT_ANSWER_P;
    uint8_t lead_in = view->layout == LAYOUT_TURN ? 2 * EXPLAIN_BEATS
                      : is_question               ? ICON_BEATS
                                                  : EXPLAIN_BEATS;
    if (scroll(view, lead_in, rows) == lead_in) {
        return;
    }
    if (view->age < ICON_BEATS &&
        (caption == TEXT_SLIP || caption == TEXT_WRONG_SIDE)) {
        draw_icon(ICON_REFUSED, rows);
        return;
    }
    draw_game(view, rows);
    if (view->layout == LAYOUT_TURN || is_question) {
        draw_turn(view, &rows[TURN_ROW]);
    } else {
        rows[TURN_ROW] = REVIEW_LAMPS;
    }
}

// A lesson opens on its number, with a line under it once it is passed.
static void draw_choice(const struct view *view, uint8_t *rows)
{
    const struct menu_view *menu = &view->menu;
    if (menu->item != ITEM_LESSONS) {
        scroll(view, 0, rows);
        rows[TURN_ROW] = (uint8_t)(0x80 >> menu->value % MATRIX_SIZE);
        return;
    }
    if (scroll(view, ICON_BEATS, rows) < ICON_BEATS) {
        draw_number(menu->value + 1, rows);
    }
    rows[TURN_ROW] =
        progress_is_passed(&menu->progress, menu->value) ? 0xFF : 0;
}

// Every light, and then an F, which reads right in only one orientation. A
// key's name shows while it is down.
static void draw_self_test(const struct view *view, uint8_t *rows)
{
    if (view->keys.down) {
        scroll(view, 0, rows);
    } else if (view->keys.serial == 0 && view->age < RESULT_BEATS) {
        memset(rows, 0xFF, MATRIX_SIZE);
    } else {
        draw_icon(ICON_LETTER_F, rows);
    }
}

void matrix_picture_draw(const struct view *view, uint8_t rows[MATRIX_SIZE])
{
    memset(rows, 0, MATRIX_SIZE);
    if (view->message >= FIRST_NOTICE) {
        draw_icon(ICON_NO_WIN + dots_notice_sign(view), rows);
        return;
    }
    switch (view->layout) {
    case LAYOUT_TURN:
    case LAYOUT_FIGURE:
        if (view->message == MESSAGE_HINT || view->layout == LAYOUT_FIGURE) {
            draw_explanation(view, rows);
        } else {
            draw_game(view, rows);
            draw_turn(view, &rows[TURN_ROW]);
        }
        break;
    case LAYOUT_RESULT:
        if (scroll(view, RESULT_BEATS, rows) < RESULT_BEATS) {
            draw_icon(view_is_finale(view)
                          ? ITEM_SCORE
                          : (uint8_t)(ICON_WINNER + view->result.winner),
                      rows);
        }
        break;
    case LAYOUT_EDITOR:
        if (view->piles.piles == 1) {
            draw_number(view->piles.matches[0], rows);
        } else {
            dots_draw_editor(view, rows);
        }
        rows[TURN_ROW] = 0xFF;
        break;
    case LAYOUT_MENU:
        if (scroll(view, ICON_BEATS, rows) < ICON_BEATS) {
            draw_icon(view->menu.item, rows);
        }
        break;
    case LAYOUT_CHOICE:
        draw_choice(view, rows);
        break;
    case LAYOUT_SCORE:
        scroll(view, 0, rows);
        rows[TURN_ROW] = dots_bar((uint8_t)(view->score.level + 1));
        break;
    case LAYOUT_TEXT:
        scroll(view, 0, rows);
        break;
    case LAYOUT_SELF_TEST:
        draw_self_test(view, rows);
        break;
    case LAYOUT_TITLE:
    case LAYOUT_KEY_SETUP:
    case LAYOUT_DARK:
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
