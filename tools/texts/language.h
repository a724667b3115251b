// Checks the texts of one language, and hands them to the packer.
#pragma once

#include "texts/language_file.h"

// Who reads a text.
enum {
    ON_LCD = 1,
    ON_MATRIX = 2,
    ON_LADDER = 4,
    ON_CONSOLE = 8, // it borrows from the first language
    ON_PIXELS = 16,
    ON_CAPTION = 32, // the page's, which words any display
    ON_BATTERY = 64, // a display with lines, on batteries
    ON_LINES = ON_LCD | ON_PIXELS | ON_CAPTION,
    ON_ALL = ON_LINES | ON_MATRIX,
    ON_ANY = ON_ALL | ON_CONSOLE,
};

struct language {
    struct language_file file;
    const char *tags; // of the board
    int readers;      // a text that none of them reads is left empty
};

void language_add(struct language *language);
