// The system tests run once for each board. Each test gets that board switched
// on and showing its first game, and fails if the board ever broke a rule.
#pragma once

#include "base/rom.h"
#include "simulator/chance.h"
#include "simulator/drive.h"
#include "simulator/panel.h"
#include "support/suite.h"
#include "view/view.h"

extern const struct board *board;
extern struct rig *rig;

// Swaps `rig` for one that has never been switched on.
void take_new_board(void);

// For a test that concerns only some boards.
#define ONLY_IF(condition)                                                     \
    do {                                                                       \
        if (!(condition)) {                                                    \
            skip();                                                            \
        }                                                                      \
    } while (0)
