#include "choice.h"

#include "../session/course.h"
#include "../session/score.h"
#include "../session/session.h"
#include "../view/cue.h"
#include "arrows.h"
#include "choices.h"
#include "screens.h"

static const ROM enum setting settings[ITEM_COUNT] = {
#define ITEM(...)
#define SETTING(NAME, which, ...) [ITEM_##NAME] = which,
#include "../view/each_item.h"
};

static struct {
    enum menu_item item;
    uint8_t value;
    uint8_t value_count;
} choice;

static uint8_t value_count(void)
{
    switch (choice.item) {
#define ITEM(...)
#define CHOICE(NAME, name, ...)                                                \
    case ITEM_##NAME:                                                          \
        return name##_count();
#include "../view/each_item.h"
    default:
        return settings_value_count(settings[choice.item]);
    }
}

static uint8_t present_value(void)
{
    switch (choice.item) {
#define ITEM(...)
#define CHOICE(NAME, name, ...)                                                \
    case ITEM_##NAME:                                                          \
        return name##_present();
#include "../view/each_item.h"
    default:
        return settings_get(settings[choice.item]);
    }
}

static enum screen apply(void)
{
    switch (choice.item) {
#define ITEM(...)
#define CHOICE(NAME, name, ...)                                                \
    case ITEM_##NAME:                                                          \
        return name##_apply(choice.value);
#include "../view/each_item.h"
    default:
        session_set(settings[choice.item], choice.value);
        return SCREEN_PLAY;
    }
}

enum screen choice_open(enum menu_item item)
{
    choice.item = item;
    choice.value = present_value();
    choice.value_count = value_count();
    choices_begin_takes();
    return SCREEN_CHOICE;
}

enum screen choice_screen_key(struct key_event event)
{
    switch (event.key) {
    case KEY_LEFT:
        return SCREEN_MENU;
    case KEY_SELECT:
        return apply();
    case KEY_RIGHT:
        cue_raise(CUE_REFUSAL); // only SELECT changes anything
        break;
    default:
        choice.value = arrow_step(choice.value, choice.value_count, event.key);
        break;
    }
    return SCREEN_CHOICE;
}

void choice_screen_describe(struct view *view)
{
    menu_screen_describe(view);
    view->menu.value = choice.value;
    view->menu.value_count = choice.value_count;
    view->menu.takes = choices_takes();
    view->menu.auto_level = score_auto_level();
    if (device_has_lists) {
        view->menu.present_value = present_value();
    }
    view->menu.progress = *course_progress();
}
