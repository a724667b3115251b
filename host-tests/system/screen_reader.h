// Reads the game off the display, whichever it is, as a player would: by the
// dots, and by how they blink.
#pragma once

#include "support/oracle.h"
#include "system/system.h"

enum { NOBODY = -1, RACE_GOAL = 110 };

// A player knows which game it is, and so how to read the picture.
enum shape { SEVERAL_PILES, LONE_PILE, RACE };

struct reading {
    struct heap heap; // matches left
    struct take marked;
    int to_move; // an enum actor, or NOBODY
    int winner;  // likewise
};

// Watches for half a second: one blink.
struct reading read_display(enum shape shape);

// The display at this moment.
struct panel picture(void);
void assert_picture(const struct panel *expected);

struct heap heap_in(const char *console_text);

// The better move, after a slip that took one match of the same pile.
void assert_review_shows(enum shape shape, int better_count);

// From 3 2 3 the machine has three winning moves, and each leaves six matches.
void assert_first_reply(struct heap heap);

#define assert_heap(seen, ...)                                                 \
    do {                                                                       \
        struct heap seen_ = (seen), expected_ = {{__VA_ARGS__}};               \
        assert_memory_equal(&seen_, &expected_, sizeof seen_);                 \
    } while (0)
