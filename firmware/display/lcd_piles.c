#include "lcd_piles.h"

#include "../base/decimal.h"
#include "blink.h"
#include "lcd_glyphs.h"
#include "wording.h"

enum { STANDING_SLOT = 0, LIFTED_SLOT = 3 };

#define THIN_GLYPHS                                                            \
    {GLYPH_THIN_1,        GLYPH_THIN_2,        GLYPH_THIN_3,                   \
     GLYPH_THIN_LIFTED_1, GLYPH_THIN_LIFTED_2, GLYPH_THIN_LIFTED_3}

// The first that fits is used; the last always does.
static const ROM struct pile_style styles[] = {
    {1,
     5,
     true,
     {[STANDING_SLOT] = GLYPH_MATCH, [LIFTED_SLOT] = GLYPH_MATCH_LIFTED}},
    {3, 36, true, THIN_GLYPHS},
    {3, 9, false, THIN_GLYPHS},
    {5,
     9,
     false,
     {GLYPH_SHORT_1, GLYPH_SHORT_2, GLYPH_SHORT_3, GLYPH_SHORT_4,
      GLYPH_SHORT_5}},
    {0, MAX_LONE_PILE, false, {0}},
};

static uint8_t digits_of(uint8_t matches)
{
    return matches > 9 ? 2 : 1;
}

static uint8_t pile_width(uint8_t matches, const ROM struct pile_style *style)
{
    uint8_t width = (uint8_t)(digits_of(matches) + style->is_roomy);
    uint8_t per_cell = style->per_cell;
    for (uint8_t drawn = 0; drawn < matches; drawn += per_cell) {
        width++;
    }
    return width;
}

static bool fits(const struct position *start,
                 const ROM struct pile_style *style)
{
    // Lifted thin matches get cells of their own, which can add one; tight
    // rows keep one for the first pile's pointer.
    uint8_t width = style->per_cell > 1;
    for (uint8_t pile = 0; pile < start->piles; pile++) {
        if (start->matches[pile] > style->longest) {
            return false;
        }
        width += pile_width(start->matches[pile], style);
    }
    return width <= LCD_COLUMNS;
}

const ROM struct pile_style *lcd_pile_style(const struct view *view)
{
    const ROM struct pile_style *style = styles;
    while (style->per_cell > 0 &&
           (view->goal > 0 || !fits(&view->start, style))) {
        style++;
    }
    return style;
}

static char *draw_matches(char *cell, uint8_t matches, uint8_t per_cell,
                          uint8_t first_slot)
{
    while (matches > 0) {
        uint8_t here = matches < per_cell ? matches : per_cell;
        *cell++ = (char)(first_slot + here - 1);
        matches -= here;
    }
    return cell;
}

static bool is_pausing(const struct view *view)
{
    return view->turn.machine_is_pausing;
}

// "47+5=52    /110", or "100-5=95".
static void draw_sum(const struct view *view, char *row)
{
    uint8_t goal = view->goal;
    uint8_t now = view->piles.matches[0];
    uint8_t then = (uint8_t)(now - view->marked.count);
    if (view->goal > 0) {
        now = (uint8_t)(goal - now);
        then = (uint8_t)(goal - then);
        char *end = row + LCD_COLUMNS - digits_of(goal) - (goal > 99);
        end[-1] = '/';
        decimal_write(end, goal);
    }
    row = decimal_write(row + 1, now);
    if (!is_pausing(view) && view->marked.count > 0) {
        row = word_count(row, view);
        *row++ = '=';
        decimal_write(row, then);
    }
}

struct move lcd_move_at(const struct view *view, uint8_t column)
{
    const ROM struct pile_style *style = lcd_pile_style(view);
    int8_t left = (int8_t)(column - 1);
    for (uint8_t pile = 0; pile < view->piles.piles && style->per_cell > 0;
         pile++) {
        uint8_t at_start = view->start.matches[pile],
                matches = view->piles.matches[pile];
        if (left < pile_width(at_start, style)) {
            int first = (left - digits_of(at_start)) * style->per_cell;
            return (struct move){pile, (uint8_t)(first < 0 || first >= matches
                                                     ? matches > 0
                                                     : matches - first)};
        }
        left -= pile_width(at_start, style);
    }
    return (struct move){0, 0};
}

void lcd_draw_piles(const struct view *view, const ROM struct pile_style *style,
                    char *row)
{
    uint8_t per_cell = style->per_cell;
    if (per_cell == 0) {
        draw_sum(view, row);
        return;
    }
    // Lifting marks a move well enough; the machine's also blinks, to catch
    // the eye.
    bool is_machine = view->mover == ACTOR_MACHINE;
    bool is_hidden = (is_machine || !style->is_roomy) && blink_hides_move(view);

    char *count_cell = row + 1;
    for (uint8_t pile = 0; pile < view->piles.piles; pile++) {
        uint8_t at_start = view->start.matches[pile];
        uint8_t matches = view->piles.matches[pile];
        uint8_t going = pile == view->marked.pile && !is_pausing(view)
                            ? view->marked.count
                            : 0;
        if (going > 0 && count_cell[-1] == ' ') {
            count_cell[-1] = '>';
        }
        char *cell = count_cell + digits_of(at_start);
        decimal_write(cell - digits_of(matches), matches);
        if (view->turn.drawing != DRAW_PILES &&
            view->turn.drawing < DRAW_GROUPS) {
            matches &= view->turn.drawing;
        }
        if (!style->is_roomy && !is_hidden) {
            going = 0;
        }
        cell = draw_matches(cell, (uint8_t)(matches - going), per_cell,
                            STANDING_SLOT);
        if (!is_hidden) {
            draw_matches(cell, going, per_cell, LIFTED_SLOT);
        }
        count_cell += pile_width(at_start, style);
    }
}
