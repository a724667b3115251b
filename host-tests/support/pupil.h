// A pupil who knows only what the lessons' pages say, and has no table.
#pragma once

#include "support/oracle.h"

constexpr int ALL_LESSONS = 13;

// Whether the ideas of the first `lessons` say to leave this position.
bool pupil_likes(struct heap left, struct variant variant, int lessons);

// The moves that they like. Returns how many there are.
int pupil_moves(struct heap heap, struct variant variant, int lessons,
                struct take takes[MOST_TAKES]);
