#include "choice.h"

#include "../session/course.h"
#include "../session/score.h"
#include "../session/setup.h"
#include "../view/cue.h"
#include "arrows.h"
#include "banner.h"
#include "lesson.h"
#include "screens.h"

static const ROM enum setting settings[ITEM_COUNT] = {
    [ITEM_LEVEL] = SETTING_LEVEL,         [ITEM_FIRST] = SETTING_FIRST,
    [ITEM_PLAYERS] = SETTING_TWO_PLAYERS, [ITEM_TUTOR] = SETTING_TUTOR,
    [ITEM_SOUND] = SETTING_SOUND,         [ITEM_LANGUAGE] = SETTING_LANGUAGE,
};

static struct {
    enum menu_item item;
    uint8_t value;
    uint8_t value_count;
} choice;

static uint8_t present_rules(void)
{
    const struct rules *rules = session_rules();
    if (rules_take_set(rules) == TAKES_UP_TO_THREE) {
        return rules->ending + RULES_WITH_LIMIT;
    }
    return rules_limit_takes(rules) ? OWN_RULES : rules->ending;
}

static uint8_t present_value(void)
{
    switch (choice.item) {
    case ITEM_GAME:
        return setup_is_stock_game() ? session_now()->game : catalog_game_count;
    case ITEM_LESSONS:
        return course_is_in_lesson() ? course_lesson() : course_next();
    case ITEM_RULES:
        return present_rules();
    case ITEM_ERASE:
        return false;
    default:
        return settings_get(settings[choice.item]);
    }
}

enum screen choice_open(enum menu_item item)
{
    choice.item = item;
    choice.value = present_value();
    uint8_t count = item == ITEM_GAME      ? catalog_game_count
                    : item == ITEM_LESSONS ? LESSON_COUNT
                    : item == ITEM_RULES   ? OWN_RULES
                    : item == ITEM_ERASE ? 2
                                         : settings_value_count(settings[item]);
    // The player's own game or rules are listed only while they are in use.
    choice.value_count = count + (choice.value == count);
    return SCREEN_CHOICE;
}

NOINLINE static void apply(uint8_t value)
{
    switch (choice.item) {
    case ITEM_GAME:
        if (value < catalog_game_count) {
            setup_choose_game(value);
        }
        break;
    case ITEM_RULES:
        if (value < OWN_RULES &&
            setup_choose_rules(value % RULES_WITH_LIMIT,
                               value >= RULES_WITH_LIMIT) != ACCEPTED) {
            banner_refuse(NOTICE_NEEDS_LIMIT);
        }
        break;
    case ITEM_ERASE:
        score_erase();
        banner_show(NOTICE_SCORE_ERASED);
        break;
    default:
        session_set(settings[choice.item], value);
        break;
    }
}

enum screen choice_screen_key(struct key_event event)
{
    switch (event.key) {
    case KEY_LEFT:
        return SCREEN_MENU;
    case KEY_SELECT:
        if (choice.item == ITEM_LESSONS) {
            return lesson_screen_open(choice.value);
        }
        if (choice.value != present_value()) {
            apply(choice.value);
        } else if (choice.item == ITEM_ERASE) {
            return SCREEN_MENU;
        }
        return SCREEN_PLAY;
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
    view->menu.present_value = present_value();
    view->menu.progress = *course_progress();
    view->menu.auto_level = score_auto_level();
}
