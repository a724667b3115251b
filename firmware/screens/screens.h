// The screens as one: it knows which is showing, and hands it the keys.
#pragma once

#include "../base/compiler.h"
#include "../view/view.h"

// A key handler returns the screen to show next. SCREEN_PLAY stands for the
// game, which may by now be at its result or at a slip.
#define SCREEN(NAME, name, ...)                                                \
    enum screen name##_screen_key(struct key_event event);                     \
    void name##_screen_describe(struct view *view);
#include DEF_FILE(../view/screens)
#undef SCREEN

// Those that the menu opens.
#define ITEM(...)
#define OPENS(NAME, name, ...) enum screen name##_screen_open(void);
#include "../view/each_item.h"

// The first screen after the key set-up, if there is one.
enum screen screens_opening(void);

void screens_start(enum screen first);
enum screen screens_showing(void);

void screens_key(struct key_event event);

// These are true if a new picture begins. The first catches up with the
// session, whoever changed it.
bool screens_follow(void);
bool screens_beat(void);

void screens_describe(struct view *view);
