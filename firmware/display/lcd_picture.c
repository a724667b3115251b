#include "lcd_picture.h"

#include <string.h>

#include "../base/decimal.h"
#include "../view/key_text.h"
#include "explanation.h"
#include "wording.h"

enum { UP_DOWN_SLOT = LCD_PILE_GLYPHS, ENDING_SLOT };

// The top row of a turn:   Take 2    1/3 #3     # is the skull or the cup,
// and with the tutor:      V Take 2>P    #3     and 3 the largest take.
enum { RUN_COLUMN = 10, ENDING_COLUMN = 14, LIMIT_COLUMN = 15 };

enum { PROMPT_BEATS = 32 };

// A row is drawn into a blank line, which has room for a text that is too long.
// Only a maker's long list of takes can be.
enum { LINE_ROOM = 1 + TEXT_DISPLAY_MAX };
_Static_assert((int)REASON_LINE_MAX < (int)LINE_ROOM, "any text must fit");

static const ROM struct pile_style *style; // of the view being drawn

static void draw_turn(const struct view *view, char *row)
{
    if (view->mover == ACTOR_MACHINE) {
        word_machines_move(row, view);
        return;
    }
    char *end = row;
    if (view->mover != ACTOR_YOU) {
        *end = (char)('0' + player_number(view->mover));
        end[1] = ':';
        end += 3 - view->turn.has_tutor;
    }
    if (word_aim(end, view) < row + RUN_COLUMN && view->is_lesson) {
        word_run(row + RUN_COLUMN, view);
    }
    row[ENDING_COLUMN] = ENDING_SLOT;
    if (rules_limit_takes(&view->rules)) {
        uint8_t limit = rules_largest_take(&view->rules);
        if (limit > 9) {
            row[ENDING_COLUMN - 1] = ENDING_SLOT;
        }
        decimal_write(row + LIMIT_COLUMN - (limit > 9), limit);
    }
}

static uint8_t prompt_of(const struct view *view)
{
    return (uint8_t)view->age / PROMPT_BEATS % 4;
}

static void draw_item(const struct view *view, char *row)
{
    enum { DONE_COLUMN = 11 };
    const struct menu_view *menu = &view->menu;
    row[LCD_COLUMNS - 1] = UP_DOWN_SLOT;
    if (view->layout == LAYOUT_MENU) {
        *row++ = '>';
    } else if (menu->item == ITEM_LESSONS) {
        word_text(row, view, TEXT_LESSON_NUMBER, menu->value + 1U);
        if (progress_is_passed(&menu->progress, menu->value)) {
            word_text(row + DONE_COLUMN, view, TEXT_DONE, 0);
        }
        return;
    }
    word_item(row, view, menu->item);
}

static void draw_top_row(const struct view *view, char *row)
{
    if (view->message != MESSAGE_NONE) {
        word_message(row, view, view->message);
        return;
    }
    switch (view->layout) {
    case LAYOUT_TURN:
        draw_turn(view, row);
        break;
    case LAYOUT_RESULT:
        word_winner(row, view);
        break;
    case LAYOUT_MENU:
    case LAYOUT_CHOICE:
        draw_item(view, row);
        break;
    case LAYOUT_SCORE:
        row[LCD_COLUMNS - 1] = UP_DOWN_SLOT;
        word_text(row, view, TEXT_SCORE_OF, view->score.level + 1U);
        break;
    case LAYOUT_EDITOR:
        word_text(row, view, TEXT_EDITOR, 0);
        break;
    case LAYOUT_TEXT:
        word_line(row, view, 0);
        break;
    case LAYOUT_KEY_SETUP:
        if (device_has_key_ladder) {
            word_text(row, view,
                      PICK(view->key_setup.saw_key_twice, TEXT_KEY_SETUP,
                           TEXT_KEY_TWICE),
                      view->key_setup.wanted + 1U);
        }
        break;
    case LAYOUT_SELF_TEST:
        word_text(row, view, TEXT_SELF_TEST, 0);
        break;
    case LAYOUT_FIGURE:
    case LAYOUT_TITLE:
    case LAYOUT_DARK:
        break;
    }
}

// The step that is offered comes first.
static void draw_prompt(const struct view *view, char *row)
{
    const struct result_view *result = &view->result;
    uint8_t prompt = prompt_of(view);
    enum text text = TEXT_AGAIN;
    if (view_is_finale(view) && prompt == 0) { // a row of cups
        for (uint8_t column = view->age / 4 % 2; column < LCD_COLUMNS;
             column += 2) {
            row[column] = ENDING_SLOT;
        }
        return;
    }
    if (result->offer != OFFER_NONE && prompt % 2 == 0) {
        word_offer(row, view);
        return;
    }
    if (result->has_review && prompt == 1) {
        text = TEXT_SEE_REVIEW;
    } else if (result->best_run > 0 && prompt == 1) {
        text = TEXT_BEST_RUN;
    } else if (result->offer == OFFER_NONE && prompt >= 2) {
        word_message(row, view, prompt == 2 ? TIP_MENU : TIP_ENDING);
        return;
    }
    word_text(row, view, text, result->best_run);
}

static void draw_editor(const struct view *view, char *row)
{
    enum { PITCH = 3 };
    for (uint8_t pile = 0; pile < view->piles.piles; pile++) {
        decimal_write(&row[PITCH * pile + 1], view->piles.matches[pile]);
    }
    row[PITCH * view->marked.pile] = '>';
}

// Before any key, a pattern that moves every data line takes turns with the
// way out.
static void draw_key_report(const struct view *view, char *row)
{
    if (view->keys.serial != 0) {
        word_key_report(row, view);
    } else {
        word_text(
            row, view,
            (view->age & PROMPT_BEATS) ? TEXT_END_TEST : TEXT_TEST_PATTERN, 0);
    }
}

static NOINLINE void draw_bottom_row(const struct view *view, char *row)
{
    switch (view->layout) {
    case LAYOUT_TURN:
    case LAYOUT_FIGURE:
        lcd_draw_piles(view, style, row);
        break;
    case LAYOUT_RESULT:
        draw_prompt(view, row);
        break;
    case LAYOUT_MENU:
        word_item(row + 1, view, menu_item_after(view->menu.item, 1));
        break;
    case LAYOUT_CHOICE:
        row[0] = '>';
        word_value(row + 1, view, view->menu.value);
        break;
    case LAYOUT_SCORE:
        word_stat(row, view, view->score.stat);
        break;
    case LAYOUT_EDITOR:
        draw_editor(view, row);
        break;
    case LAYOUT_TEXT:
        word_line(row, view, 1);
        break;
    case LAYOUT_KEY_SETUP:
        if (device_has_key_ladder) {
            word_text(word_text(row, view, TEXT_PRESS, 0) + 1, view,
                      text_of_key(view->key_setup.wanted), 0);
        }
        break;
    case LAYOUT_SELF_TEST:
        draw_key_report(view, row);
        break;
    case LAYOUT_TITLE:
    case LAYOUT_DARK:
        break;
    }
}

// Puts a text of two lines, parted at `upper_end`, over the picture.
static void cover_rows(char *cells, const char *text, const char *upper_end,
                       const char *lower, const char *end)
{
    memset(cells, ' ', end > lower ? LCD_CELLS : LCD_COLUMNS);
    memcpy(cells, text, (uint8_t)(upper_end - text));
    if (end > lower) {
        memcpy(cells + LCD_COLUMNS, lower, (uint8_t)(end - lower));
    }
}

// A page's two lines come first. Then the lower moves up, to make room for the
// piles.
static void draw_caption(const struct view *view, char *line, char *cells)
{
    char *end = word_caption(line, view), *lower = end;
    while (lower > line && lower[-1] != '\n') {
        lower--;
    }
    if (view->turn.hides_piles && lower > line) {
        cover_rows(cells, line, lower - 1, lower, end);
    } else {
        cover_rows(cells, lower, end, end, end);
    }
}

// On one row, over the piles, if it fits. Numbers that are too many even for a
// row of their own show their beginning, and then their end.
static void draw_reason(const struct view *view,
                        const struct reason_words *words,
                        enum reason_line which, char *line, char *cells)
{
    char *upper_end = reason_write_headline(line, words, which);
    char *end = reason_write_numbers(upper_end, words, which);
    char *lower = upper_end + 1;
    if (end <= line + LCD_COLUMNS) {
        upper_end = lower = end;
    } else if (end > lower + LCD_COLUMNS) {
        if (view->age & EXPLAIN_BEATS) {
            end = lower + LCD_COLUMNS;
        } else {
            lower = end - LCD_COLUMNS;
        }
    }
    cover_rows(cells, line, upper_end, lower, end);
}

static void draw_explanation(const struct view *view, char *line, char *cells)
{
    struct reason_words words;
    enum drawing drawing = explanation_drawing(view, &words);
    if (explanation_has_words(view, drawing)) {
        draw_reason(view, &words, explanation_line(drawing), line, cells);
    } else if (view->message != MESSAGE_NONE) {
        return;
    } else if (view->layout == LAYOUT_FIGURE) {
        draw_caption(view, line, cells);
    } else if (drawing == DRAW_GROUPS) {
        char *end = word_lonely(line, view, words.reason.lonely);
        cover_rows(cells, line, end, end, end);
    }
}

void lcd_picture_draw(const struct view *view, struct lcd_picture *picture)
{
    // The game's glyphs stay loaded behind the menu, for a quick return.
    style = lcd_pile_style(view);
    for (uint8_t slot = 0; slot < LCD_PILE_GLYPHS; slot++) {
        picture->glyphs[slot] = style->glyphs[slot];
    }
    picture->glyphs[UP_DOWN_SLOT] = GLYPH_UP_DOWN;
    picture->glyphs[ENDING_SLOT] = (uint8_t)(GLYPH_SKULL + view->rules.ending);
    picture->is_lit = view->layout != LAYOUT_DARK;

    char line[LINE_ROOM];
    for (uint8_t first = 0; first < LCD_CELLS; first += LCD_COLUMNS) {
        memset(line, ' ', LCD_COLUMNS);
        if (first == 0) {
            draw_top_row(view, line);
        } else {
            draw_bottom_row(view, line);
        }
        memcpy(picture->cells + first, line, LCD_COLUMNS);
    }
    if (view->layout == LAYOUT_TURN || view->layout == LAYOUT_FIGURE) {
        draw_explanation(view, line, picture->cells);
    } else if (view->layout == LAYOUT_RESULT && view_is_finale(view)) {
        picture->glyphs[ENDING_SLOT] = GLYPH_SKULL + ENDING_NORMAL;
    }
}
