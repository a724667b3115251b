// Faults that the player should hear of.
#pragma once

#include "compiler.h"

enum PACKED warning {
    WARNING_NONE,
    WARNING_NO_BACKPACK,
    WARNING_NOT_AN_LCD,
    WARNING_NO_OLED,
    WARNING_BUS_STUCK,
    WARNING_NEWER_SAVE,
    WARNING_GAME_TOO_LARGE,
    WARNING_BATTERY_LOW,
};
