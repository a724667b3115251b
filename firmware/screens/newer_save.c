// Says that the EEPROM holds a later release's save, so that nothing is saved.
#include "screens.h"

enum screen newer_save_screen_key(struct key_event event)
{
    (void)event;
    return SCREEN_PLAY;
}

void newer_save_screen_describe(struct view *view)
{
    (void)view;
}
