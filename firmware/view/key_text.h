// The self-test's report in words, for the displays and the console.
#pragma once

#include "../base/key_report.h"
#include "text.h"

static inline enum text text_of_key(uint8_t key)
{
    return PICK(key, TEXT_UP, TEXT_DOWN, TEXT_LEFT, TEXT_RIGHT, TEXT_SELECT,
                TEXT_BACK);
}

// "UP", with a ladder's reading out of 1023, or "UP stuck". Returns its end.
char *key_report_write(char *out, uint8_t section,
                       const struct key_report *report);
