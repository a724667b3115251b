// A lesson's pages. After the last one its games begin.
#pragma once

#include "../view/view.h"

enum screen lesson_screen_open(uint8_t lesson);
