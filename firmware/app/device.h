// The little that app/ needs to know about the parts around it.
#pragma once

#include <stdbool.h>

struct device {
    bool has_piles_in_rows; // one above the other, and not side by side
    bool is_sluggish;       // a new picture on every fourth beat is enough
    bool has_slow_bus;      // a row of text takes longer than a key may wait
    bool has_words;
    bool has_buzzer;
};

extern struct device device;
extern const bool device_has_key_ladder;
