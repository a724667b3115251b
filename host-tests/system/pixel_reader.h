// Reads words and matches off the dots of a pixel display.
#pragma once

#include "simulator/panel.h"

// The letters whose top is at `y`, between these columns. It lasts until the
// next call.
const char *pixel_read_line(const struct panel *panel, int y, int left,
                            int right, int scale);

// Whether any line of the picture, small or large, has this text.
bool pixel_shows(const struct panel *panel, const char *text);

// The heads in these rows; `underlined` gets how many of those matches are.
int pixel_count_matches(const struct panel *panel, int top, int bottom,
                        int *underlined);
