// The game's name and its rule, at the very first start.
#include "screens.h"

enum screen title_screen_key(struct key_event event)
{
    (void)event;
    return SCREEN_PLAY;
}

void title_screen_describe(struct view *view)
{
    (void)view;
}
