// The numbers that the page's C and its TypeScript share. numbers_main.c writes
// them as TypeScript.
#pragma once

#include "game/bounds.h"

enum { PAGE_EEPROM_BYTES = 1024, PAGE_NO_BYTE = -1 };

// What has changed since the last picture.
enum news { NEWS_PICTURE = 1, NEWS_FACTS = 2 };

// A game to start, or the one in progress: an array of int32_t.
enum field {
    FIELD_LESSON, // from 0
    FIELD_GAME,   // in the catalog
    FIELD_ENDING,
    FIELD_TAKES, // see rules_take_set()
    FIELD_PILE_COUNT,
    FIELD_FIRST_PILE,
    FIELD_COUNT = FIELD_FIRST_PILE + MAX_PILES,
    FIELD_UNSET = -1, // as the value of any but the piles
};

// What an arrow does on the screen that is showing.
enum use {
    USE_NONE,
    USE_PILE,
    USE_MORE,
    USE_FEWER,
    USE_CHOOSE,
    USE_ON,
    USE_BACK
};

enum question { QUESTION_NONE, QUESTION_WHO_BEGINS, QUESTION_VERDICT };

enum { PUZZLE_COUNT = 10 };

enum phase { PHASE_SYNC, PHASE_CHECK, PHASE_WRITE, PHASE_VERIFY };
enum outcome {
    OUTCOME_WAIT,
    OUTCOME_NEXT,
    OUTCOME_DONE,
    OUTCOME_GARBLED,
    OUTCOME_WRONG_CHIP,
    OUTCOME_MISMATCH,
    OUTCOME_URBOOT
};
