#include "pixel_picture.h"

#include "../base/decimal.h"
#include "explanation.h"
#include "pixel_art.h"
#include "pixel_board.h"
#include "pixel_line.h"
#include "pixel_lists.h"
#include "wording.h"

enum { TEST_PATTERN_BEATS = BEATS(2000), FIRST_PROMPT = 5 };

// Your turn      V Take 2>P  (skull)3
static void draw_turn(const struct view *view)
{
    if (view->mover == ACTOR_MACHINE) {
        line_put_before(CANVAS_RIGHT, word_machines_move(line.text, view));
        return;
    }
    uint8_t x = CANVAS_RIGHT + 1;
    if (rules_limit_takes(&view->rules)) {
        x = line_put_before(
                CANVAS_RIGHT,
                decimal_write(line.text, rules_largest_take(&view->rules))) -
            1;
    }
    x -= SIGN_SIZE + 1;
    art_sign(x, 0, SIGN_SKULL + view->rules.ending);
    x = line_put_before(x - 3, word_aim(line.text, view));

    char *end = word_mover(line.text, view);
    if (view->is_lesson) {
        end = line_word(view, text_of_lesson(view->lesson));
        *end = ' ';
        end = word_run(end + 1, view);
        if (canvas_text_width(line.text, end) + CANVAS_LEFT + 3 > x) {
            end = word_run(line.text, view);
        }
    }
    line_put(CANVAS_LEFT, end);
}

// A page has two lines, and any other caption one.
static void draw_caption(const struct view *view)
{
    char *end = word_caption(line.text, view), *text = line.text,
         *upper_end = text;
    while (upper_end < end && *upper_end != '\n') {
        upper_end++;
    }
    if (line.page == 0) {
        end = upper_end;
    } else {
        text = upper_end + 1;
    }
    canvas_text((uint8_t)(CANVAS_WIDTH + 1 - canvas_text_width(text, end)) / 2,
                line_top(), text, end, TEXT_SMALL);
}

static void draw_top_line(const struct view *view)
{
    struct reason_words words;
    enum drawing drawing = explanation_drawing(view, &words);
    if (explanation_has_words(view, drawing)) {
        enum reason_line which = explanation_line(drawing);
        char *end = reason_write_headline(line.text, &words, which);
        // Several piles are drawn with their numbers.
        line_put_centred(view->piles.piles > 1 &&
                                 words.reason.kind != REASON_TWINS
                             ? end
                             : reason_write_numbers(end, &words, which));
    } else if (view->message != MESSAGE_NONE) {
        line_put_centred(word_message(line.text, view, view->message));
    } else if (view->layout == LAYOUT_TURN) {
        draw_turn(view);
    } else if (view->layout == LAYOUT_EDITOR) {
        line_put_centred(line_word(view, TEXT_EDITOR));
    } else {
        draw_caption(view);
    }
}

static void draw_result(const struct view *view)
{
    enum { PORTRAIT_TOP = 18, MIDDLE = CANVAS_WIDTH / 2 };
    const struct result_view *result = &view->result;
    if (line.page < 2) {
        line_put_headline(0, view->message != MESSAGE_NONE
                                 ? word_message(line.text, view, view->message)
                                 : word_winner(line.text, view));
    } else if (line.page < FIRST_PROMPT) {
        art_portrait(MIDDLE - PORTRAIT_SIZE / 2, PORTRAIT_TOP + 1,
                     result->winner == ACTOR_PLAYER_2 ? PORTRAIT_FRIEND
                                                      : result->winner % 2,
                     INK_SOLID);
        // The finale has a cup in the winner's hand, and flames from edge to
        // edge.
        uint8_t flames = 1;
        if (view_is_finale(view)) {
            flames = 3;
            art_sign(MIDDLE - PORTRAIT_SIZE, PORTRAIT_TOP - 2, SIGN_CUP);
        }
        for (uint8_t gap = PORTRAIT_SIZE + 2; flames > 0; flames--, gap += 14) {
            art_portrait(MIDDLE - PORTRAIT_SIZE - gap, PORTRAIT_TOP,
                         PORTRAIT_FLAME, INK_SOLID);
            art_portrait(MIDDLE + gap, PORTRAIT_TOP, PORTRAIT_FLAME, INK_SOLID);
        }
    } else if (line.page == FIRST_PROMPT) {
        if (result->offer != OFFER_NONE) {
            line_put_centred(word_offer(line.text, view));
        }
    } else if (line.page == LAST_LINE) {
        line_put_centred(word_text(line.text, view,
                                   result->has_review     ? TEXT_SEE_REVIEW
                                   : result->best_run > 0 ? TEXT_BEST_RUN
                                                          : TEXT_TIP_MENU,
                                   result->best_run));
    } else {
        line_put_centred(line_word(view, TEXT_AGAIN));
    }
}

enum key pixel_result_key_at(const struct view *view, uint8_t y)
{
    const struct result_view *result = &view->result;
    if (y / PAGE_HEIGHT == LAST_LINE) {
        return result->has_review     ? KEY_UP
               : result->best_run > 0 ? KEY_SELECT
                                      : KEY_MENU;
    }
    return y / PAGE_HEIGHT == FIRST_PROMPT && result->offer != OFFER_NONE
               ? KEY_RIGHT
               : KEY_SELECT;
}

static void draw_title(const struct view *view)
{
    enum { MATCHES = 9, PITCH = 10, MATCH_TOP = 27, MATCH_HEIGHT = 19 };
    for (uint8_t match = 0; match < MATCHES; match++) {
        art_match((uint8_t)(CANVAS_LEFT + 7 + match * PITCH), MATCH_TOP,
                  MATCH_HEIGHT, INK_SOLID);
    }
    art_torch(CANVAS_RIGHT - PORTRAIT_SIZE - 2, 2);
    if (line.page == 1 || line.page == 2) {
        canvas_text(CANVAS_LEFT + 7, PAGE_HEIGHT, line.text,
                    line_word(view, TEXT_TITLE), TEXT_LARGE);
    } else if (line.page == LAST_LINE - 1) {
        line_put(CANVAS_LEFT + 7, word_message(line.text, view, TIP_ENDING));
    } else if (line.page == LAST_LINE) {
        line_put(CANVAS_LEFT + 7, line_word(view, TEXT_TIP_SELECT));
    }
}

static void draw_self_test(const struct view *view)
{
    if (view->keys.serial == 0 && view->age < TEST_PATTERN_BEATS) {
        canvas_fill(CANVAS_LEFT, 0, CANVAS_RIGHT - CANVAS_LEFT, CANVAS_HEIGHT,
                    view->age < TEST_PATTERN_BEATS / 2 ? INK_SOLID
                                                       : INK_DITHERED);
    } else if (line.page == 0) {
        line_put_heading(line_word(view, TEXT_SELF_TEST));
    } else if (line.page == LAST_LINE) {
        line_put_centred(line_word(view, TEXT_END_TEST));
    } else if ((line.page == 3 || line.page == 4) && view->keys.serial != 0) {
        line_put_headline(3, word_key_report(line.text, view));
    }
}

void pixel_picture_draw(const struct view *view, uint8_t page,
                        uint8_t columns[CANVAS_WIDTH])
{
    line.page = page;
    canvas_begin(columns, page);
    if (view->layout == LAYOUT_FIGURE ||
        view->layout == LAYOUT_TEXT) { // a key leads on
        art_sign(CANVAS_RIGHT - SIGN_SIZE, CANVAS_HEIGHT - SIGN_SIZE,
                 SIGN_POINTER);
    }
    switch (view->layout) {
    case LAYOUT_TURN:
    case LAYOUT_FIGURE:
    case LAYOUT_EDITOR:
        if (line.page == 0) {
            draw_top_line(view);
        } else if (line.page == 1 && pixel_is_page(view)) {
            draw_caption(view);
        } else {
            pixel_draw_board(view);
        }
        break;
    case LAYOUT_RESULT:
        draw_result(view);
        break;
    case LAYOUT_MENU:
        pixel_draw_menu(view);
        break;
    case LAYOUT_CHOICE:
        pixel_draw_choice(view);
        break;
    case LAYOUT_SCORE:
        pixel_draw_score(view);
        break;
    case LAYOUT_TITLE:
        draw_title(view);
        break;
    case LAYOUT_TEXT:
        if (line.page == 3 || line.page == 4) {
            line_put_centred(word_line(line.text, view, line.page - 3));
        }
        break;
    case LAYOUT_SELF_TEST:
        draw_self_test(view);
        break;
    case LAYOUT_KEY_SETUP:
    case LAYOUT_DARK:
        break;
    }
}

uint8_t pixel_picture_phase(const struct view *view)
{
    enum { SLIDE_BEATS = 2 };
    uint8_t moving_beats = view->layout == LAYOUT_SELF_TEST ? TEST_PATTERN_BEATS
                           : view->mover == ACTOR_MACHINE   ? PIXEL_MOTION_BEATS
                                                            : SLIDE_BEATS;
    if (view->age < moving_beats) {
        return (uint8_t)view->age;
    }
    return moving_beats + (view->message == MESSAGE_HINT
                               ? (uint8_t)view->age / EXPLAIN_BEATS
                               : 0);
}
