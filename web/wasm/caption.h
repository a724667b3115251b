// The view in the device's own words, for a screen reader and for whoever does
// not know the LEDs' signs. It stands still: no tips, and all parts at once.
#pragma once

#include "view/text.h"

// In UTF-8, until the next call.
const char *caption_of_text(enum text text);
