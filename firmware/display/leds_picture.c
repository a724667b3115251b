#include "leds_picture.h"

#include <string.h>

#include "../base/decimal.h"
#include "../base/rom.h"
#include "blink.h"
#include "dots.h"
#include "explanation.h"

enum {
    LOWER_HALF = 2,
    TALLY_WIDTH = 5,
    MENU_CORNERS = 0x82,
    SETTINGS_MARKS = 0xAA,
    LAST_LIGHT = 0x02,
    SIGN_BEATS = BEATS(1000),
    DIGIT_BEATS = 16,
    // The tutor's letters take the place of the piles for a moment.
    TUTOR_PERIOD = 64,
    TUTOR_FROM = BEATS(1100),
    TUTOR_UNTIL = BEATS(1700),
    RIGHT_LETTER_SHIFT = 4,
    // So do unusual rules, once, if the first move is slow in coming.
    RULES_FROM = BEATS(2600),
    RULES_UNTIL = BEATS(3600),
};

enum PACKED sign {
    SIGN_WINNER,              // one for each enum actor
    SIGN_P = SIGN_WINNER + 4, // this and the next three: enum notice_sign
    SIGN_DONE,
    SIGN_REFUSED,
    SIGN_BATTERY,
    SIGN_V,
    SIGN_ENDING, // one for each enum ending
    SIGN_LIMIT = SIGN_ENDING + ENDING_COUNT,
    SIGN_TURN_NUMBER,
    SIGN_PADLOCK,
    SIGN_OFFER,
    SIGN_COUNT
};

static const ROM uint8_t signs[SIGN_COUNT][LED_ROWS] = {
    [SIGN_WINNER + ACTOR_YOU] = {0x28, 0x82, 0x44, 0x38},     // a smile
    [SIGN_WINNER + ACTOR_MACHINE] = {0x28, 0x00, 0x7C, 0x82}, // a frown
    [SIGN_WINNER + ACTOR_PLAYER_1] = {0x10, 0x10, 0x10, 0x10},
    [SIGN_WINNER + ACTOR_PLAYER_2] = {0x28, 0x28, 0x28, 0x28},
    [SIGN_P] = {0xE0, 0xA0, 0xE0, 0x80},
    [SIGN_V] = {0xA0, 0xA0, 0xA0, 0x40},
    [SIGN_ENDING + ENDING_MISERE] = {0x90, 0x60, 0x60, 0x90}, // a cross
    [SIGN_ENDING + ENDING_NORMAL] = {0xF8, 0x70, 0x20, 0x70}, // a cup
    [SIGN_LIMIT] = {0x00, 0x02, 0x02, 0x02},
    [SIGN_TURN_NUMBER] = {0x02, 0x02, 0x02, 0x02},
    [SIGN_PADLOCK] = {0x38, 0x28, 0x7C, 0x7C},
    [SIGN_OFFER] = {0x08, 0xFC, 0xFC, 0x08}, // an arrow to the right
    [SIGN_DONE] = {0x04, 0x88, 0x50, 0x20},
    [SIGN_REFUSED] = {0x44, 0x38, 0x38, 0x44},
    [SIGN_BATTERY] = {0xFC, 0x86, 0x86, 0xFC},
};

static void draw_sign(uint8_t sign, uint8_t shift, uint8_t *rows)
{
    for (uint8_t row = 0; row < LED_ROWS; row++) {
        rows[row] |= (uint8_t)(signs[sign][row] >> shift);
    }
}

// Tens in the upper half and units in the lower, five to a row for easy
// counting.
static void draw_number(uint8_t number, uint8_t *rows)
{
    uint8_t tens = number / 10;
    rows[0] = dots_bar(tens < TALLY_WIDTH ? tens : TALLY_WIDTH);
    rows[1] = dots_bar(tens < TALLY_WIDTH ? 0 : (uint8_t)(tens - TALLY_WIDTH));
    dots_fill(&rows[LOWER_HALF], TALLY_WIDTH, number % 10);
}

static bool shows_rules(const struct view *view)
{
    return view->turn.is_first && !view->mark_was_moved &&
           view->age >= RULES_FROM && view->age < RULES_UNTIL &&
           (view->rules.ending == ENDING_NORMAL ||
            rules_limit_takes(&view->rules));
}

static void draw_game(const struct view *view, uint8_t *rows)
{
    uint8_t beat = view->age % TUTOR_PERIOD;
    if (dots_draw_explanation(view, rows)) {
        return;
    }
    if (view->turn.has_tutor && beat >= TUTOR_FROM && beat < TUTOR_UNTIL) {
        draw_sign(view->turn.is_winning ? SIGN_V : SIGN_P, 0, rows);
        draw_sign(view->turn.keeps_winning ? SIGN_P : SIGN_V,
                  RIGHT_LETTER_SHIFT, rows);
    } else if (shows_rules(view)) {
        draw_sign(SIGN_ENDING + view->rules.ending, 0, rows);
        if (rules_limit_takes(&view->rules)) {
            draw_sign(SIGN_LIMIT, 0, rows);
        }
    } else if (dots_hold_piles(view)) {
        dots_draw_piles(view, rows);
    } else {
        uint8_t taken = blink_hides_move(view) ? view->marked.count : 0;
        draw_number(dots_number(view, taken), rows);
    }
}

// A caption that has a sign shows it now and then.
static void draw_figure(const struct view *view, uint8_t *rows)
{
    static const ROM struct {
        enum text caption;
        uint8_t sign;
    } captions[] = {
        {TEXT_SLIP, SIGN_REFUSED},
        {TEXT_WRONG_SIDE, SIGN_REFUSED},
        {TEXT_REVIEW, SIGN_TURN_NUMBER},
        {TEXT_YOU_BEGIN, SIGN_WINNER + ACTOR_PLAYER_1},
        {TEXT_I_BEGIN, SIGN_WINNER + ACTOR_PLAYER_2},
        {TEXT_ANSWER_V, SIGN_V},
        {TEXT_ANSWER_P, SIGN_P},
        {TEXT_RIGHT_V, SIGN_DONE},
        {TEXT_RIGHT_P, SIGN_DONE},
        {TEXT_WRONG_V, SIGN_REFUSED},
        {TEXT_WRONG_P, SIGN_REFUSED},
        {TEXT_YOU_WIN, SIGN_WINNER + ACTOR_YOU},
    };
    for (uint8_t i = 0; i < COUNT_OF(captions); i++) {
        if (captions[i].caption == view->turn.caption &&
            view->age % TUTOR_PERIOD < SIGN_BEATS) {
            draw_number(view->turn.caption == TEXT_REVIEW ? view->turn.number
                                                          : 0,
                        rows);
            draw_sign(captions[i].sign, 0, rows);
            return;
        }
    }
    draw_game(view, rows);
}

// An item is one light at its place, and a setting that many lights.
static void draw_item(enum menu_item item, uint8_t *rows)
{
    if (menu_item_is_setting(item)) {
        dots_fill(rows, LED_COLUMNS, menu_item_place(item) + 1);
    } else {
        rows[0] = (uint8_t)(0x80 >> item);
    }
}

// In the lower half, and beyond that in the row above.
static void draw_value(uint8_t lights, uint8_t *rows)
{
    enum { HALF = 2 * LED_COLUMNS };
    dots_fill(&rows[LOWER_HALF], LED_COLUMNS, lights < HALF ? lights : HALF);
    if (lights > HALF) {
        rows[1] = dots_bar((lights - HALF - 1) % LED_COLUMNS + 1);
    }
}

// The winner's sign takes turns with an offer, or with a lesson's wins in a
// row.
static void draw_result(const struct view *view, uint8_t *rows)
{
    bool is_later = view->age & 2 * DIGIT_BEATS;
    if (!is_later && view_is_finale(view)) {
        draw_sign(SIGN_ENDING + ENDING_NORMAL, 1, rows);
    } else if (is_later && view->result.offer != OFFER_NONE) {
        draw_sign(SIGN_OFFER, 0, rows);
    } else if (is_later && view->is_lesson &&
               view->lesson_run > LESSON_WINS_TO_PASS) {
        draw_number(view->lesson_run < MAX_LONE_PILE ? view->lesson_run
                                                     : MAX_LONE_PILE,
                    rows);
    } else if (is_later && view->is_lesson) {
        rows[1] = rows[2] =
            (uint8_t)(dots_bar(2 * view->lesson_run + 1) & 0x54);
        rows[LED_ROWS - 1] = dots_bar(LED_COLUMNS);
    } else {
        draw_sign(SIGN_WINNER + view->result.winner, 0, rows);
    }
}

// The level, the stat, and then its digits in turn; zero is the last light.
static void draw_score(const struct view *view, uint8_t *rows)
{
    rows[0] = dots_bar((uint8_t)(view->score.level + 1));
    rows[1] = (uint8_t)(0x80 >> view->score.stat);
    char digits[DECIMAL_MAX_DIGITS];
    uint8_t count =
        (uint8_t)(decimal_write(digits, view->score.stats[view->score.stat]) -
                  digits);
    uint8_t place = (uint8_t)(view->age / DIGIT_BEATS % (count + 1U));
    if (place == count || view->age % DIGIT_BEATS >= DIGIT_BEATS - 3) {
        return;
    }
    dots_fill(&rows[LOWER_HALF], TALLY_WIDTH, (uint8_t)(digits[place] - '0'));
    if (digits[place] == '0') {
        rows[LED_ROWS - 1] = LAST_LIGHT;
    }
}

// Each light in turn, until a key comes. Then its number, in the order of enum
// key, with the bottom row lit if it is stuck.
static void draw_self_test(const struct view *view, uint8_t *rows)
{
    if (view->keys.serial != 0 &&
        (view->keys.down || view->age < 2 * DIGIT_BEATS)) {
        rows[0] = dots_bar(view->keys.key + 1);
        rows[LED_ROWS - 1] = view->keys.is_stuck ? dots_bar(LED_COLUMNS) : 0;
        return;
    }
    uint8_t light = (uint8_t)(view->age / 2 % (LED_ROWS * LED_COLUMNS));
    rows[light / LED_COLUMNS] = (uint8_t)(0x80 >> light % LED_COLUMNS);
}

void leds_picture_draw(const struct view *view, uint8_t rows[LED_ROWS])
{
    memset(rows, 0, LED_ROWS);
    if (view->message >= FIRST_NOTICE) {
        draw_sign(SIGN_P + dots_notice_sign(view), 0, rows);
        return;
    }
    switch (view->layout) {
    case LAYOUT_FIGURE:
        draw_figure(view, rows);
        break;
    case LAYOUT_TURN:
        draw_game(view, rows);
        break;
    case LAYOUT_RESULT:
        draw_result(view, rows);
        break;
    case LAYOUT_EDITOR:
        if (view->piles.piles == 1) {
            draw_number(view->piles.matches[0], rows);
        } else {
            dots_draw_editor(view, rows);
        }
        break;
    case LAYOUT_MENU:
        draw_item(view->menu.item, rows);
        rows[LED_ROWS - 1] = menu_item_is_setting(view->menu.item)
                                 ? SETTINGS_MARKS
                                 : MENU_CORNERS;
        break;
    case LAYOUT_CHOICE:
        draw_item(view->menu.item, rows);
        if (view->menu.item == ITEM_LESSONS &&
            progress_is_passed(&view->menu.progress, view->menu.value)) {
            rows[0] |= LAST_LIGHT;
        }
        draw_value(view->menu.value + 1, rows);
        break;
    case LAYOUT_SCORE:
        draw_score(view, rows);
        break;
    case LAYOUT_TEXT:
        if (view->text.value > 0) {
            draw_number(view->text.value < MAX_LONE_PILE
                            ? (uint8_t)view->text.value
                            : MAX_LONE_PILE,
                        rows);
        } else {
            draw_sign(SIGN_PADLOCK, 0, rows);
        }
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
