// What the score counts at each level. The order is part of the save format.
#pragma once

#include "../base/compiler.h"

enum PACKED score_stat {
    STAT_WINS,
    STAT_HELPED_WINS,
    STAT_LOSSES,
    STAT_BEST_STREAK,
    STAT_STREAK, // never shown
    STAT_COUNT
};
