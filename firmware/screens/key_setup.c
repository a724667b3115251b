#include "key_setup.h"

#include "../session/ladder_levels.h"
#include "screens.h"

static struct {
    uint8_t levels[KEY_COUNT]; // the stored ones stay until all five are in
    uint8_t lowest; // of this press: a contact that is not firm reads higher
    struct key_setup_view state;
} setup;

enum screen key_setup_open(void)
{
    setup.state = (struct key_setup_view){KEY_UP, false};
    return SCREEN_KEY_SETUP;
}

void key_setup_note_level(uint8_t level, bool continues_press)
{
    if (!continues_press || level < setup.lowest) {
        setup.lowest = level;
    }
}

enum screen key_setup_screen_key(struct key_event event)
{
    (void)event;
    for (enum key key = KEY_UP; key < setup.state.wanted; key++) {
        if ((uint8_t)(setup.lowest - setup.levels[key] +
                      LADDER_SAME_KEY_WITHIN) <= 2 * LADDER_SAME_KEY_WITHIN) {
            // Either press may have been the wrong one.
            setup.state = (struct key_setup_view){KEY_UP, true};
            return SCREEN_KEY_SETUP;
        }
    }
    setup.state.saw_key_twice = false;
    setup.levels[setup.state.wanted++] = setup.lowest;
    if (setup.state.wanted < KEY_COUNT) {
        return SCREEN_KEY_SETUP;
    }
    ladder_levels_store(setup.levels);
    return screens_opening();
}

void key_setup_screen_describe(struct view *view)
{
    view->key_setup = setup.state;
}
