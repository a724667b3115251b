// A position with a caption, which a key leads on to the next: a lesson's
// pages, the review and a slip are all rows of these.
#pragma once

#include "../view/view.h"

extern struct figure {
    struct scene scene;
    struct turn_view turn;
    enum text card; // if it is not 0, the figure is only words: the caption,
                    // and then this
} figure;

// Takes the rules and the start of the game in progress.
void figure_begin_from_game(void);

void figure_show(enum text caption, uint8_t number);
void figure_show_card(enum text first, uint8_t number, enum text second);

// `for_taking` is followed by the same words for adding.
void figure_show_move(enum text for_taking, struct move move);

struct advice figure_advice(void);
void figure_play(void); // the marked move
void figure_find_reason(struct reason *reason);

// Plays the marked move, and shows the next part of the reason for it. False if
// there is none left.
bool figure_explain_on(void);

void figure_describe(struct view *view);
