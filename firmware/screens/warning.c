// Says that the save is not being used as usual: it is a later release's, or
// its game is too large for this display.
#include "../session/setup.h"
#include "screens.h"

enum screen warning_screen_key(struct key_event event)
{
    (void)event;
    return SCREEN_PLAY;
}

void warning_screen_describe(struct view *view)
{
    view->warning = setup_warning();
}
