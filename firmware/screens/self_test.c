// A test pattern, and then the keys by name. Holding SELECT ends it. On the
// matrix, UP and DOWN step through the ways to turn the picture.
#include "../session/self_test.h"

#include "../session/settings.h"
#include "screens.h"

enum { ORIENTATIONS = 8 };

enum screen self_test_screen_key(struct key_event event)
{
    if (event.key == KEY_MENU) {
        self_test_stop();
        return screens_opening();
    }
    if (device_has_matrix && event.key <= KEY_DOWN && !event.is_repeat) {
        uint8_t step = event.key == KEY_UP ? 1 : ORIENTATIONS - 1;
        settings_store_orientation((settings_orientation() + step) %
                                   ORIENTATIONS);
    }
    return SCREEN_SELF_TEST;
}

void self_test_screen_describe(struct view *view)
{
    view->keys = *self_test_report();
}
