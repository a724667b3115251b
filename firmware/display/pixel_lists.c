#include "pixel_lists.h"

#include "../base/decimal.h"
#include "matrix_icons.h"
#include "pixel_art.h"
#include "pixel_line.h"
#include "wording.h"

enum { LIST_LINES = PAGE_COUNT - 1, LIST_LEFT = CANVAS_LEFT + SIGN_SIZE + 3 };

// The matrix's icon, at twice its size.
static void draw_icon(enum menu_item item)
{
    enum {
        X = CANVAS_RIGHT - 2 * MATRIX_SIZE - 4,
        FIRST_LINE = 3,
        ROWS_A_LINE = PAGE_HEIGHT / 2
    };
    if (line.page != FIRST_LINE && line.page != FIRST_LINE + 1) {
        return;
    }
    for (uint8_t row = 0; row < ROWS_A_LINE; row++) {
        uint8_t x = X;
        for (uint8_t dots =
                 matrix_icons[item]
                             [(line.page - FIRST_LINE) * ROWS_A_LINE + row];
             dots != 0; dots <<= 1, x += 2) {
            if (dots & 0x80) {
                canvas_fill(x, line_top() + 2 * row, 2, 2, INK_SOLID);
            }
        }
    }
}

// A long list turns a screenful at a time.
static uint8_t first_in_view(uint8_t chosen, uint8_t count)
{
    uint8_t first =
        chosen < LIST_LINES ? 0 : (uint8_t)(chosen - chosen % LIST_LINES);
    return count > LIST_LINES && first + LIST_LINES > count ? count - LIST_LINES
                                                            : first;
}

static uint8_t count_items(enum menu_item chosen)
{
    return menu_item_place(menu_item_after(
               menu_item_is_setting(chosen) ? FIRST_SETTING : 0, -1)) +
           1;
}

int8_t pixel_list_steps_to(const struct view *view, uint8_t y)
{
    bool is_menu = view->layout == LAYOUT_MENU;
    uint8_t chosen =
        is_menu ? menu_item_place(view->menu.item) : view->menu.value;
    uint8_t count =
        is_menu ? count_items(view->menu.item) : view->menu.value_count;
    uint8_t entry =
        (uint8_t)(first_in_view(chosen, count) + y / PAGE_HEIGHT - 1);
    return y < PAGE_HEIGHT || entry >= count ? PIXEL_LIST_NO_ENTRY
                                             : (int8_t)(entry - chosen);
}

// Returns the entry on this line.
static uint8_t draw_list(uint8_t chosen, uint8_t count)
{
    uint8_t first = first_in_view(chosen, count);
    if (count > LIST_LINES) {
        enum { TRACK = LIST_LINES * PAGE_HEIGHT };
        canvas_fill(CANVAS_RIGHT - 1, PAGE_HEIGHT, 1, TRACK, INK_DITHERED);
        canvas_fill(CANVAS_RIGHT - 2,
                    (uint8_t)(PAGE_HEIGHT + TRACK / 2 * first /
                                                (uint8_t)(count - LIST_LINES)),
                    2, TRACK / 2, INK_SOLID);
    }
    uint8_t entry = (uint8_t)(first + line.page - 1);
    if (entry == chosen) {
        art_sign(CANVAS_LEFT, line_top(), SIGN_POINTER);
    }
    return entry;
}

void pixel_draw_menu(const struct view *view)
{
    enum menu_item chosen = view->menu.item;
    enum menu_item item = menu_item_is_setting(chosen) ? FIRST_SETTING : 0;
    if (line.page == 0) {
        line_put_heading(line_word(view, item > 0 ? TEXT_SETTINGS : TEXT_MENU));
        return;
    }
    for (uint8_t entry =
             draw_list(menu_item_place(chosen), count_items(chosen));
         entry > 0; entry--) {
        item = menu_item_after(item, 1);
    }
    line_put(LIST_LEFT, word_item(line.text, view, item));
    draw_icon(chosen);
}

// A tick marks the present value, or the lessons that are passed.
void pixel_draw_choice(const struct view *view)
{
    const struct menu_view *menu = &view->menu;
    if (line.page == 0) {
        line_put_heading(view->message != MESSAGE_NONE
                             ? word_message(line.text, view, view->message)
                             : word_item(line.text, view, menu->item));
        return;
    }
    uint8_t value = draw_list(menu->value, menu->value_count);
    if (value >= menu->value_count) {
        return;
    }
    uint8_t x = LIST_LEFT;
    bool is_ticked = value == menu->present_value && menu->item != ITEM_ERASE &&
                     menu->item != ITEM_ERASE_ALL &&
                     !(menu->item == ITEM_GAME && view->is_lesson);
    if (menu->item == ITEM_LESSONS) {
        x += 13;
        line_put_before(x - 5, decimal_write(line.text, value + 1U));
        is_ticked = progress_is_passed(&menu->progress, value);
    } else if (menu->item == ITEM_OWN_TAKES) {
        is_ticked = value > 0 && menu->takes >> value & 1;
    }
    x = line_put(x, word_value(line.text, view, value));
    if (is_ticked && x < CANVAS_RIGHT - 2 * SIGN_SIZE) {
        art_sign(x + 3, line_top(), SIGN_TICK);
    }
}

void pixel_draw_score(const struct view *view)
{
    enum { FIRST_LINE = 2 };
    enum score_stat stat = line.page - FIRST_LINE;
    if (line.page == 0) {
        line_put_heading(
            word_text(line.text, view, TEXT_SCORE_OF, view->score.level + 1U));
    } else if (line.page == LAST_LINE) {
        line_put_centred(line_word(view, TEXT_NEXT_LEVEL));
    } else if (line.page >= FIRST_LINE && stat <= STAT_BEST_STREAK) {
        line_put(LIST_LEFT, word_stat(line.text, view, stat));
        draw_icon(ITEM_SCORE);
    }
}
