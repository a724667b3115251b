// The view's facts in words, for the displays that have them.
#pragma once

#include "../view/text.h"
#include "../view/view.h"

// Each writes at most TEXT_DISPLAY_MAX letters, with no terminator, and returns
// where they end.
char *word_text(char *out, const struct view *view, enum text text,
                uint16_t value);
char *word_message(char *out, const struct view *view, enum message message);
char *word_item(char *out, const struct view *view, enum menu_item item);
char *word_value(char *out, const struct view *view, uint8_t value);
char *word_caption(char *out, const struct view *view); // of a figure
char *
word_aim(char *out,
         const struct view *view); // "Take 2", and with the tutor "V Take 2>P"
char *word_lonely(char *out, const struct view *view,
                  uint8_t sizes);                     // of groups, up to 4
char *word_run(char *out, const struct view *view);   // "1/3", in a lesson
char *word_count(char *out, const struct view *view); // of the marked move
char *word_machines_move(char *out, const struct view *view);
char *word_mover(char *out, const struct view *view);
char *word_winner(char *out, const struct view *view);
char *word_offer(char *out, const struct view *view);
char *word_stat(char *out, const struct view *view, enum score_stat stat);
char *word_line(char *out, const struct view *view,
                uint8_t line); // of LAYOUT_TEXT
char *word_key_report(char *out, const struct view *view);
