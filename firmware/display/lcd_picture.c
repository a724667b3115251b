#include "lcd_picture.h"

#include <string.h>

#include "../base/decimal.h"
#include "../view/key_text.h"
#include "explanation.h"
#include "wording.h"

enum { UP_DOWN_SLOT = LCD_PILE_GLYPHS, ENDING_SLOT };

// The top row of a turn:   Your turn  -2 #3     # is the skull or the cup,
// and with the tutor:      You: V   -2>P #3     and 3 the largest take.
enum {
    VERDICT_COLUMN = 5,
    MOVE_END_COLUMN = 13,
    ENDING_COLUMN = 14,
    LIMIT_COLUMN = 15,
};

enum { PROMPT_BEATS = 32 };

// A row is drawn into a blank line, which has room for a text that is too long.
// Only a maker's long list of takes can be.
enum { LINE_ROOM = REASON_LINE_MAX };
_Static_assert((int)TEXT_DISPLAY_MAX < (int)LINE_ROOM, "any text must fit");

static const ROM struct pile_style *style; // of the view being drawn

static void put_count_before(char *end, const struct view *view)
{
    char *sign = end - (view->marked.count > 9 ? 3 : 2);
    *sign = view->goal > 0 ? '+' : '-';
    decimal_write(sign + 1, view->marked.count);
}

static char verdict(bool is_winning)
{
    return is_winning ? 'V' : 'P';
}

static void draw_turn(const struct view *view, char *row)
{
    if (view->mover == ACTOR_MACHINE) {
        word_text(row, view, TEXT_I_TAKE + (view->goal > 0),
                  view->marked.count);
        return;
    }
    enum text text = TEXT_YOUR_TURN;
    char *move_end = row + MOVE_END_COLUMN;
    if (view->turn.has_tutor) {
        text = TEXT_YOUR_TURN_SHORT;
        row[VERDICT_COLUMN] = verdict(view->turn.is_winning);
        *--move_end = verdict(!view->turn.keeps_winning);
        *--move_end = '>';
    }
    word_text(row, view, text + (view->mover != ACTOR_YOU),
              player_number(view->mover));
    if (style->per_cell > 0) {
        put_count_before(move_end, view);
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

static void draw_better_move(const struct view *view, char *row)
{
    bool is_slip = view->screen == SCREEN_SLIP;
    if (is_slip && prompt_of(view) > 0) {
        word_text(row, view, TEXT_TRY_AGAIN, 0);
        return;
    }
    word_text(row, view, is_slip ? TEXT_SLIP : TEXT_REVIEW, view->review.turn);
    put_count_before(row + LCD_COLUMNS, view);
}

static void draw_item(const struct view *view, char *row)
{
    enum { DONE_COLUMN = 11 };
    const struct menu_view *menu = &view->menu;
    row[LCD_COLUMNS - 1] = UP_DOWN_SLOT;
    if (view->screen == SCREEN_MENU) {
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
    switch (view->screen) {
    case SCREEN_PLAY:
        draw_turn(view, row);
        break;
    case SCREEN_RESULT:
        word_winner(row, view);
        break;
    case SCREEN_REVIEW:
    case SCREEN_SLIP:
        draw_better_move(view, row);
        break;
    case SCREEN_MENU:
    case SCREEN_CHOICE:
        draw_item(view, row);
        break;
    case SCREEN_SCORE:
        row[LCD_COLUMNS - 1] = UP_DOWN_SLOT;
        word_text(row, view, TEXT_SCORE_OF, view->score.level + 1U);
        break;
    case SCREEN_EDITOR:
        word_text(row, view, TEXT_EDITOR, 0);
        break;
    case SCREEN_WARNING:
        word_warning(row, view, 0);
        break;
    case SCREEN_KEY_SETUP:
        if (device_has_key_ladder) {
            word_text(row, view, TEXT_KEY_SETUP + view->key_setup.saw_key_twice,
                      view->key_setup.wanted + 1U);
        }
        break;
    case SCREEN_SELF_TEST:
        word_text(row, view, TEXT_SELF_TEST, 0);
        break;
    case SCREEN_LESSON:
    case SCREEN_TITLE:
    case SCREEN_DARK:
        break;
    }
}

// The step that is offered comes first.
static void draw_prompt(const struct view *view, char *row)
{
    const struct result_view *result = &view->result;
    uint8_t prompt = prompt_of(view);
    enum text text = TEXT_AGAIN;
    if (result->offer != OFFER_NONE && prompt % 2 == 0) {
        text = TEXT_OFFER_LESSONS + result->offer - OFFER_LESSONS;
    } else if (result->has_review && prompt == 1) {
        text = TEXT_SEE_REVIEW;
    } else if (result->offer == OFFER_NONE && prompt >= 2) {
        word_message(row, view, prompt == 2 ? TIP_MENU : TIP_ENDING);
        return;
    }
    word_text(row, view, text, 0);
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
        key_report_write(row, TEXT_FIRST_LANGUAGE_SECTION + view->language,
                         &view->keys);
    } else {
        word_text(
            row, view,
            (view->age & PROMPT_BEATS) ? TEXT_END_TEST : TEXT_TEST_PATTERN, 0);
    }
}

static void draw_bottom_row(const struct view *view, char *row)
{
    switch (view->screen) {
    case SCREEN_PLAY:
    case SCREEN_REVIEW:
    case SCREEN_SLIP:
        lcd_draw_piles(view, style, row);
        break;
    case SCREEN_RESULT:
        draw_prompt(view, row);
        break;
    case SCREEN_MENU:
        word_item(row + 1, view, menu_item_after(view->menu.item, 1));
        break;
    case SCREEN_CHOICE:
        row[0] = '>';
        word_value(row + 1, view, view->menu.value);
        break;
    case SCREEN_SCORE:
        word_stat(row, view, view->score.stat);
        break;
    case SCREEN_EDITOR:
        draw_editor(view, row);
        break;
    case SCREEN_WARNING:
        word_warning(row, view, 1);
        break;
    case SCREEN_KEY_SETUP:
        if (device_has_key_ladder) {
            word_text(word_text(row, view, TEXT_PRESS, 0) + 1, view,
                      TEXT_UP + view->key_setup.wanted, 0);
        }
        break;
    case SCREEN_SELF_TEST:
        draw_key_report(view, row);
        break;
    case SCREEN_LESSON:
    case SCREEN_TITLE:
    case SCREEN_DARK:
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

static void draw_page(const struct view *view, char *line, char *cells)
{
    char *end = word_page(line, view, 0);
    *end = '\n';
    char *upper_end = line;
    while (*upper_end != '\n') {
        upper_end++;
    }
    cover_rows(cells, line, upper_end, upper_end + 1, end);
    char *corner =
        &cells[cells[LCD_CELLS - 1] == ' ' ? LCD_CELLS - 1 : LCD_COLUMNS - 1];
    if (*corner == ' ') {
        *corner = UP_DOWN_SLOT;
    }
}

// On one row, over the piles, if it fits. Numbers that are too many even for a
// row of their own show their beginning, and then their end.
static void draw_reason(const struct view *view, char *line, char *cells)
{
    struct reason_words words;
    enum explanation_part part = explanation_part(view, &words);
    if (part == EXPLAIN_MOVE) {
        return;
    }
    enum reason_line which = part - EXPLAIN_LEFTOVERS;
    char *upper_end = reason_write_headline(line, &words, which);
    char *end = reason_write_numbers(upper_end, &words, which);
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

void lcd_picture_draw(const struct view *view, struct lcd_picture *picture)
{
    // The game's glyphs stay loaded behind the menu, for a quick return.
    style = lcd_pile_style(view);
    for (uint8_t slot = 0; slot < LCD_PILE_GLYPHS; slot++) {
        picture->glyphs[slot] = style->glyphs[slot];
    }
    picture->glyphs[UP_DOWN_SLOT] = GLYPH_UP_DOWN;
    picture->glyphs[ENDING_SLOT] = (uint8_t)(GLYPH_SKULL + view->rules.ending);
    picture->is_lit = view->screen != SCREEN_DARK;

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
    if (view->screen == SCREEN_LESSON) {
        draw_page(view, line, picture->cells);
    } else {
        draw_reason(view, line, picture->cells);
    }
}
