// The list of the menu's items. UP and DOWN move, SELECT or RIGHT opens, and
// LEFT backs out.
#pragma once

#include "../view/view.h"

enum screen menu_open(void);
enum screen menu_back_out(void);
