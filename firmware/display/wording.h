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
char *word_page(char *out, const struct view *view, uint8_t of_those_in_view);
char *word_winner(char *out, const struct view *view);
char *word_stat(char *out, const struct view *view, enum score_stat stat);
char *word_warning(char *out, const struct view *view, uint8_t line);
