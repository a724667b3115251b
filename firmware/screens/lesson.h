// A lesson's pages. After the last one its games begin.
#pragma once

#include "../view/view.h"

enum screen lesson_screen_open(uint8_t lesson);

// At the page that was showing before a power cut, if one was.
enum screen lesson_screen_resume(void);
