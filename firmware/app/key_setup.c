#include "app/key_setup.h"

#include "app/app.h"
#include "app/keys.h"

static struct {
    uint8_t levels[KEY_COUNT]; // the stored ones stay until all five are in
    uint8_t asking_for;
    uint8_t lowest; // of this press: a contact that is not firm reads higher
    bool saw_key_twice;
    bool is_running;
} setup;

static bool is_known(uint8_t level)
{
    for (uint8_t key = 0; key < setup.asking_for; key++) {
        if ((uint8_t)(level - setup.levels[key] + LADDER_SAME_KEY_WITHIN) <=
            2 * LADDER_SAME_KEY_WITHIN) {
            return true;
        }
    }
    return false;
}

static bool learn(uint8_t event)
{
    if (event == KEY_TOUCH) {
        return true;
    }
    setup.saw_key_twice = is_known(setup.lowest);
    if (setup.saw_key_twice) {
        setup.asking_for = KEY_UP; // either press may have been the wrong one
        return true;
    }
    setup.levels[setup.asking_for++] = setup.lowest;
    if (setup.asking_for < KEY_COUNT) {
        return true;
    }
    ladder_discount_wear(setup.levels);
    saved_copy(saved.ladder, setup.levels, KEY_COUNT);
    setup.is_running = false;
    return false;
}

static void describe(struct view *view)
{
    view->lines[0].text = setup.saw_key_twice ? TEXT_KEY_TWICE : TEXT_KEY_SETUP;
    view->lines[0].value = (uint16_t)(setup.asking_for + 1);
    view->lines[1].text = (uint8_t)(TEXT_PRESS_UP + setup.asking_for);
}

void key_setup_begin(uint8_t level)
{
    static const ROM struct interlude key_setup = {learn, describe};
    bool is_stored = saved.ladder[KEY_UP] != saved.ladder[KEY_DOWN];
    setup.is_running = !is_stored || level < LADDER_OPEN_FROM;
    if (setup.is_running) {
        setup.asking_for = KEY_UP;
        setup.saw_key_twice = false;
        app_begin_interlude(&key_setup);
    }
}

const uint8_t *key_setup_levels(void)
{
    return setup.is_running ? NULL : saved.ladder;
}

void key_setup_note_level(uint8_t level, bool is_pressed)
{
    if (!is_pressed || level < setup.lowest) {
        setup.lowest = level;
    }
}
