// What the self-test has last seen of the keys.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct key_report {
    uint8_t serial; // 0 until a key is named; it changes with each report
    uint8_t key;    // enum key
    uint8_t level;  // of a ladder
    uint8_t down;   // a bit for each key that is down now
    bool is_stuck;
};
