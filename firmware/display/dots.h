// What the two LED displays draw alike. A row is a byte, with bit 7 on the
// left.
#pragma once

#include "../base/compiler.h"
#include "../game/reason.h"
#include "../view/view.h"

// Both displays keep their signs for these in this order.
enum PACKED notice_sign {
    NOTICE_SIGN_NO_WIN,
    NOTICE_SIGN_DONE,
    NOTICE_SIGN_REFUSED,
    NOTICE_SIGN_BATTERY
};

enum notice_sign dots_notice_sign(const struct view *view);

// `count` lights from the left.
uint8_t dots_bar(uint8_t count);

// `count` lights from the left, going on to the next row after each `width`.
void dots_fill(uint8_t *rows, uint8_t width, uint8_t count);

// Whether the piles can be drawn one light to a match; if not, they are a
// number.
bool dots_hold_piles(const struct view *view);

// A row to a pile, or several rows for a lone one, with the move blinking.
void dots_draw_piles(const struct view *view, uint8_t *rows);

// The move that takes this light and those after it; its count is 0 if there is
// none.
struct move dots_move_at(const struct view *view, uint8_t x, uint8_t y);

// The piles that the move leaves, or their leftovers, or one size of their
// groups, so that its pairs stand out. DRAW_GROUPS takes turns with the piles,
// and shows the lonely groups. False if it is the turn of the piles.
bool dots_draw_explanation(const struct view *view, uint8_t *rows);

void dots_draw_editor(const struct view *view, uint8_t *rows);

// A lone pile as the number that the player sees, once `taken` more have gone.
uint8_t dots_number(const struct view *view, uint8_t taken);
