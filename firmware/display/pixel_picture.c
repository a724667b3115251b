#include "pixel_picture.h"

#include "../base/decimal.h"
#include "../view/key_text.h"
#include "explanation.h"
#include "matrix_icons.h"
#include "pixel_art.h"
#include "pixel_board.h"
#include "wording.h"

// Words lie on pages, so each page needs the work of only one line.
enum {
    LAST_LINE = PAGE_COUNT - 1,
    LIST_LINES = PAGE_COUNT - 1,
    LIST_LEFT = CANVAS_LEFT + SIGN_SIZE + 3,
    TEST_PATTERN_BEATS = BEATS(2000),
};

static uint8_t line; // the page being drawn
static char text[REASON_LINE_MAX];

static uint8_t line_top(void)
{
    return (uint8_t)(line * PAGE_HEIGHT);
}

static uint8_t put(uint8_t x, const char *end)
{
    return canvas_text(x, line_top(), text, end, TEXT_SMALL);
}

static void put_centred(const char *end)
{
    put((uint8_t)(CANVAS_WIDTH + 1 - canvas_text_width(text, end)) / 2, end);
}

// Returns where it begins.
static uint8_t put_before(uint8_t right, const char *end)
{
    uint8_t x = (uint8_t)(right + 1 - canvas_text_width(text, end));
    put(x, end);
    return x;
}

// On this line and the next; large if it fits.
static void put_headline(uint8_t first_line, const char *end)
{
    uint8_t width = canvas_text_width(text, end);
    if (width <= (CANVAS_RIGHT - CANVAS_LEFT) / 2) {
        canvas_text(CANVAS_WIDTH / 2 + 1 - width,
                    (uint8_t)(first_line * PAGE_HEIGHT), text, end, TEXT_LARGE);
    } else if (line > first_line) {
        put_centred(end);
    }
}

static void put_heading(const char *end)
{
    uint8_t x = put(CANVAS_LEFT, end) + 2;
    canvas_fill(x, 3, CANVAS_RIGHT - x, 1, INK_DITHERED);
}

static char *word(const struct view *view, enum text which)
{
    return word_text(text, view, which, 0);
}

static char *write_count(char *out, const struct view *view)
{
    *out = view->goal > 0 ? '+' : '-';
    return decimal_write(out + 1, view->marked.count);
}

// Your turn      V -2>P  (skull)3
static void draw_turn(const struct view *view)
{
    const struct turn_view *turn = &view->turn;
    if (view->mover == ACTOR_MACHINE) {
        put_before(CANVAS_RIGHT,
                   word_text(text, view, TEXT_I_TAKE + (view->goal > 0),
                             view->marked.count));
        return;
    }
    put(CANVAS_LEFT,
        word_text(text, view, TEXT_YOUR_TURN + (view->mover != ACTOR_YOU),
                  player_number(view->mover)));
    uint8_t x = CANVAS_RIGHT + 1;
    if (rules_limit_takes(&view->rules)) {
        x = put_before(CANVAS_RIGHT,
                       decimal_write(text, rules_largest_take(&view->rules))) -
            1;
    }
    x -= SIGN_SIZE + 1;
    art_sign(x, 0, SIGN_SKULL + view->rules.ending);
    char *end = text;
    if (turn->has_tutor) {
        *end++ = turn->is_winning ? 'V' : 'P';
        *end++ = ' ';
    }
    end = write_count(end, view);
    if (turn->has_tutor) {
        *end++ = '>';
        *end++ = turn->keeps_winning ? 'P' : 'V';
    }
    put_before(x - 6, end);
}

static void draw_top_line(const struct view *view)
{
    struct reason_words words;
    enum explanation_part part = explanation_part(view, &words);
    if (part != EXPLAIN_MOVE) {
        enum reason_line which = part - EXPLAIN_LEFTOVERS;
        char *end = reason_write_headline(text, &words, which);
        // Several piles are drawn with their numbers.
        put_centred(view->piles.piles > 1 && words.reason.kind != REASON_TWINS
                        ? end
                        : reason_write_numbers(end, &words, which));
    } else if (view->message != MESSAGE_NONE) {
        put_centred(word_message(text, view, view->message));
    } else if (view->screen == SCREEN_PLAY) {
        draw_turn(view);
    } else if (view->screen == SCREEN_EDITOR) {
        put_centred(word(view, TEXT_EDITOR));
    } else if (view->screen == SCREEN_SLIP &&
               (uint8_t)view->age / EXPLAIN_BEATS % 4 > 0) {
        put_centred(word(view, TEXT_TRY_AGAIN));
    } else {
        char *end = word_text(
            text, view, view->screen == SCREEN_SLIP ? TEXT_SLIP : TEXT_REVIEW,
            view->review.turn);
        *end = ' ';
        put_centred(write_count(end + 1, view));
    }
}

static void draw_result(const struct view *view)
{
    enum { PORTRAIT_TOP = 18, FIRST_PROMPT = 5, MIDDLE = CANVAS_WIDTH / 2 };
    const struct result_view *result = &view->result;
    if (line < 2) {
        put_headline(0, view->message != MESSAGE_NONE
                            ? word_message(text, view, view->message)
                            : word_winner(text, view));
    } else if (line < FIRST_PROMPT) {
        art_portrait(MIDDLE - PORTRAIT_SIZE / 2, PORTRAIT_TOP + 1,
                     result->winner == ACTOR_PLAYER_2 ? PORTRAIT_FRIEND
                                                      : result->winner % 2,
                     INK_SOLID);
        art_portrait(MIDDLE - 2 * PORTRAIT_SIZE - 2, PORTRAIT_TOP,
                     PORTRAIT_FLAME, INK_SOLID);
        art_portrait(MIDDLE + PORTRAIT_SIZE + 2, PORTRAIT_TOP, PORTRAIT_FLAME,
                     INK_SOLID);
    } else if (line == FIRST_PROMPT) {
        if (result->offer != OFFER_NONE) {
            put_centred(
                word(view, TEXT_OFFER_LESSONS + result->offer - OFFER_LESSONS));
        }
    } else if (line == LAST_LINE) {
        put_centred(
            word(view, result->has_review ? TEXT_SEE_REVIEW : TEXT_TIP_MENU));
    } else {
        put_centred(word(view, TEXT_AGAIN));
    }
}

// The matrix's icon, at twice its size.
static void draw_icon(enum menu_item item)
{
    enum {
        X = CANVAS_RIGHT - 2 * MATRIX_SIZE - 4,
        FIRST_LINE = 3,
        ROWS_A_LINE = PAGE_HEIGHT / 2
    };
    if (line != FIRST_LINE && line != FIRST_LINE + 1) {
        return;
    }
    for (uint8_t row = 0; row < ROWS_A_LINE; row++) {
        uint8_t x = X;
        for (uint8_t dots =
                 matrix_icons[item][(line - FIRST_LINE) * ROWS_A_LINE + row];
             dots != 0; dots <<= 1, x += 2) {
            if (dots & 0x80) {
                canvas_fill(x, line_top() + 2 * row, 2, 2, INK_SOLID);
            }
        }
    }
}

// A long list turns a screenful at a time. Returns the entry on this line.
static uint8_t draw_list(uint8_t chosen, uint8_t count)
{
    uint8_t first =
        chosen < LIST_LINES ? 0 : (uint8_t)(chosen - chosen % LIST_LINES);
    if (count > LIST_LINES) {
        enum { TRACK = LIST_LINES * PAGE_HEIGHT };
        if (first + LIST_LINES > count) {
            first = count - LIST_LINES;
        }
        canvas_fill(CANVAS_RIGHT - 1, PAGE_HEIGHT, 1, TRACK, INK_DITHERED);
        canvas_fill(CANVAS_RIGHT - 2, PAGE_HEIGHT + (first > 0 ? TRACK / 2 : 0),
                    2, TRACK / 2, INK_SOLID);
    }
    uint8_t entry = (uint8_t)(first + line - 1);
    if (entry == chosen) {
        art_sign(CANVAS_LEFT, line_top(), SIGN_POINTER);
    }
    return entry;
}

static void draw_menu(const struct view *view)
{
    enum menu_item items[ITEM_COUNT];
    bool is_setting = menu_item_is_setting(view->menu.item);
    uint8_t count = 0, chosen = 0;
    if (line == 0) {
        put_heading(word(view, is_setting ? TEXT_SETTINGS : TEXT_MENU));
        return;
    }
    enum menu_item item = is_setting ? FIRST_SETTING : ITEM_HINT;
    do {
        if (item == view->menu.item) {
            chosen = count;
        }
        items[count++] = item;
        item = menu_item_after(item, 1);
    } while (item != items[0]);
    put(LIST_LEFT, word_item(text, view, items[draw_list(chosen, count)]));
    draw_icon(view->menu.item);
}

// A tick marks the present value, or the lessons that are passed.
static void draw_choice(const struct view *view)
{
    const struct menu_view *menu = &view->menu;
    if (line == 0) {
        put_heading(word_item(text, view, menu->item));
        return;
    }
    uint8_t value = draw_list(menu->value, menu->value_count);
    if (value >= menu->value_count) {
        return;
    }
    uint8_t x = LIST_LEFT;
    bool is_ticked = value == menu->present_value && menu->item != ITEM_ERASE;
    if (menu->item == ITEM_LESSONS) {
        x += 13;
        put_before(x - 5, decimal_write(text, value + 1U));
        is_ticked = progress_is_passed(&menu->progress, value);
    }
    x = put(x, word_value(text, view, value));
    if (is_ticked && x < CANVAS_RIGHT - 2 * SIGN_SIZE) {
        art_sign(x + 3, line_top(), SIGN_TICK);
    }
}

static void draw_score(const struct view *view)
{
    enum { FIRST_LINE = 2 };
    enum score_stat stat = line - FIRST_LINE;
    if (line == 0) {
        put_heading(
            word_text(text, view, TEXT_SCORE_OF, view->score.level + 1U));
    } else if (line == LAST_LINE) {
        put_centred(word(view, TEXT_NEXT_LEVEL));
    } else if (line >= FIRST_LINE && stat <= STAT_BEST_STREAK) {
        put(LIST_LEFT, word_stat(text, view, stat));
        draw_icon(ITEM_SCORE);
    }
}

static void draw_lesson(const struct view *view)
{
    const struct lesson_view *lesson = &view->lesson;
    uint8_t text_line = line - (lesson->pages_in_view == 2 ? 2 : 1);
    uint8_t page = text_line / 2;
    art_torch(CANVAS_RIGHT - PORTRAIT_SIZE - 2, PAGE_HEIGHT + 1);
    if (line == 0) {
        put_heading(word(view, TEXT_LESSON_TITLES + lesson->lesson));
    } else if (line == LAST_LINE) {
        put_before(
            CANVAS_RIGHT - PORTRAIT_SIZE - 4,
            word(view, lesson->page + lesson->pages_in_view < lesson->page_count
                           ? TEXT_READ_ON
                           : TEXT_TIP_SELECT));
    } else if (page < lesson->pages_in_view &&
               lesson->page + page < lesson->page_count) {
        char *end = word_page(text, view, page), *upper_end = text;
        while (upper_end < end && *upper_end != '\n') {
            upper_end++;
        }
        bool is_upper = text_line % 2 == 0;
        canvas_text(CANVAS_LEFT + 4, line_top(),
                    is_upper ? text : upper_end + 1, is_upper ? upper_end : end,
                    TEXT_SMALL);
    }
}

static void draw_title(const struct view *view)
{
    enum { MATCHES = 9, PITCH = 10, MATCH_TOP = 27, MATCH_HEIGHT = 19 };
    for (uint8_t match = 0; match < MATCHES; match++) {
        art_match((uint8_t)(CANVAS_LEFT + 7 + match * PITCH), MATCH_TOP,
                  MATCH_HEIGHT, INK_SOLID);
    }
    art_torch(CANVAS_RIGHT - PORTRAIT_SIZE - 2, 2);
    if (line == 1 || line == 2) {
        canvas_text(CANVAS_LEFT + 7, PAGE_HEIGHT, text, word(view, TEXT_TITLE),
                    TEXT_LARGE);
    } else if (line == LAST_LINE - 1) {
        put(CANVAS_LEFT + 7, word_message(text, view, TIP_ENDING));
    } else if (line == LAST_LINE) {
        put(CANVAS_LEFT + 7, word(view, TEXT_TIP_SELECT));
    }
}

static void draw_self_test(const struct view *view)
{
    if (view->keys.serial == 0 && view->age < TEST_PATTERN_BEATS) {
        canvas_fill(CANVAS_LEFT, 0, CANVAS_RIGHT - CANVAS_LEFT, CANVAS_HEIGHT,
                    view->age < TEST_PATTERN_BEATS / 2 ? INK_SOLID
                                                       : INK_DITHERED);
    } else if (line == 0) {
        put_heading(word(view, TEXT_SELF_TEST));
    } else if (line == LAST_LINE) {
        put_centred(word(view, TEXT_END_TEST));
    } else if ((line == 3 || line == 4) && view->keys.serial != 0) {
        put_headline(3, key_report_write(
                            text, TEXT_FIRST_LANGUAGE_SECTION + view->language,
                            &view->keys));
    }
}

void pixel_picture_draw(const struct view *view, uint8_t page,
                        uint8_t columns[CANVAS_WIDTH])
{
    line = page;
    canvas_begin(columns, page);
    switch (view->screen) {
    case SCREEN_PLAY:
    case SCREEN_REVIEW:
    case SCREEN_SLIP:
    case SCREEN_EDITOR:
        if (line == 0) {
            draw_top_line(view);
        } else {
            pixel_draw_board(view);
        }
        break;
    case SCREEN_RESULT:
        draw_result(view);
        break;
    case SCREEN_MENU:
        draw_menu(view);
        break;
    case SCREEN_CHOICE:
        draw_choice(view);
        break;
    case SCREEN_SCORE:
        draw_score(view);
        break;
    case SCREEN_LESSON:
        draw_lesson(view);
        break;
    case SCREEN_TITLE:
        draw_title(view);
        break;
    case SCREEN_WARNING:
        if (line == 3 || line == 4) {
            put_centred(word_warning(text, view, line - 3));
        }
        break;
    case SCREEN_SELF_TEST:
        draw_self_test(view);
        break;
    case SCREEN_KEY_SETUP:
    case SCREEN_DARK:
        break;
    }
}

uint8_t pixel_picture_phase(const struct view *view)
{
    enum { SLIDE_BEATS = 2 };
    uint8_t moving_beats = view->screen == SCREEN_SELF_TEST ? TEST_PATTERN_BEATS
                           : view->mover == ACTOR_MACHINE   ? PIXEL_MOTION_BEATS
                                                            : SLIDE_BEATS;
    if (view->age < moving_beats) {
        return (uint8_t)view->age;
    }
    return moving_beats +
           (explanation_is_due(view) ? (uint8_t)view->age / EXPLAIN_BEATS : 0);
}
