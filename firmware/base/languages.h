// The languages of this build, which writes them with the texts.
#pragma once

#include <stdint.h>

#include "rom.h"

#define LANGUAGE_CODE(first, second) ((first) | (second) << 8)

extern const ROM uint16_t language_codes[];
extern const uint8_t language_count;
