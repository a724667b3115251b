// Lets art be written as rows of binary digits, and stored as the columns that
// an SSD1306 takes. Each macro takes 8 rows.
#pragma once

#define BITMAP_COLUMN(n, a, b, c, d, e, f, g, h)                               \
    (((unsigned)(a) >> (n) & 1) | ((unsigned)(b) >> (n) & 1) << 1 |            \
     ((unsigned)(c) >> (n) & 1) << 2 | ((unsigned)(d) >> (n) & 1) << 3 |       \
     ((unsigned)(e) >> (n) & 1) << 4 | ((unsigned)(f) >> (n) & 1) << 5 |       \
     ((unsigned)(g) >> (n) & 1) << 6 | ((unsigned)(h) >> (n) & 1) << 7)

#define BITMAP_FOUR(n, ...)                                                    \
    BITMAP_COLUMN(n + 3, __VA_ARGS__), BITMAP_COLUMN(n + 2, __VA_ARGS__),      \
        BITMAP_COLUMN(n + 1, __VA_ARGS__), BITMAP_COLUMN(n, __VA_ARGS__)

#define BITMAP_4(...) {BITMAP_FOUR(0, __VA_ARGS__)}
#define BITMAP_5(...)                                                          \
    {BITMAP_COLUMN(4, __VA_ARGS__), BITMAP_FOUR(0, __VA_ARGS__)}
#define BITMAP_8(...) {BITMAP_FOUR(4, __VA_ARGS__), BITMAP_FOUR(0, __VA_ARGS__)}
#define BITMAP_16(...)                                                         \
    {BITMAP_FOUR(12, __VA_ARGS__), BITMAP_FOUR(8, __VA_ARGS__),                \
     BITMAP_FOUR(4, __VA_ARGS__), BITMAP_FOUR(0, __VA_ARGS__)}
