// PICK(n, A, B, C) is the nth of these constants, from 0. It costs one
// addition, and stops the build unless they follow each other.
#pragma once

#define PICK(n, ...) (FIRST_OF_ROW(__VA_ARGS__) + (n))

#define FIRST_OF_ROW(...)                                                      \
    CHECK_ROW(__VA_ARGS__, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, \
              -1, -1, -1, -1, -1, -1)
#define FOLLOWS(a, b) ((int)(b) < 0 || (int)(b) == (int)(a) + 1)
#define CHECK_ROW(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s,     \
                  ...)                                                         \
    ((int)(a) * (int)sizeof(struct {                                           \
         _Static_assert(FOLLOWS(a, b) && FOLLOWS(b, c) && FOLLOWS(c, d) &&     \
                            FOLLOWS(d, e) && FOLLOWS(e, f) && FOLLOWS(f, g) && \
                            FOLLOWS(g, h) && FOLLOWS(h, i) && FOLLOWS(i, j) && \
                            FOLLOWS(j, k) && FOLLOWS(k, l) && FOLLOWS(l, m) && \
                            FOLLOWS(m, n) && FOLLOWS(n, o) && FOLLOWS(o, p) && \
                            FOLLOWS(p, q) && FOLLOWS(q, r) && (int)(s) < 0,    \
                        "these must follow each other, and be at most 18");    \
         char one_byte;                                                        \
     }))
