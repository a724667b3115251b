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
    view->text =
        setup_warning() == WARNING_NEWER_SAVE
            ? (struct text_view){0, {TEXT_NEWER_SAVE, TEXT_NOT_SAVING}}
            : (struct text_view){0, {TEXT_GAME_TOO_LARGE, TEXT_GAME_IS_KEPT}};
}
