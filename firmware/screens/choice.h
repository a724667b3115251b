// The values of one menu item. SELECT confirms one, and LEFT backs out.
#pragma once

#include "../view/view.h"

enum screen choice_open(enum menu_item item);
