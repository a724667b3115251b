#include "app/menu.h"

#include "app/banner.h"
#include "app/cue.h"
#include "app/device.h"
#include "app/editor.h"
#include "app/journal.h"
#include "app/keys.h"
#include "app/play.h"
#include "app/score.h"
#include "app/settings.h"

enum {
    RULE_CHOICES = 2 * ENDING_COUNT, // each ending, then each with the limit
    OWN_RULES = RULE_CHOICES,        // a fifth, in a game that has other takes
    SCORE_FIGURES = FIGURE_BEST_STREAK + 1,
    SCORE_PAGES = LEVEL_COUNT * SCORE_FIGURES,
};

static const ROM struct {
    uint8_t setting;
    uint8_t first_value_text;
} items[ITEM_COUNT] = {
    [ITEM_LEVEL] = {SETTING_LEVEL, TEXT_LEVEL_1},
    [ITEM_RULES] = {.first_value_text = TEXT_MISERE},
    [ITEM_FIRST] = {SETTING_FIRST, TEXT_FIRST_YOU},
    [ITEM_PLAYERS] = {SETTING_TWO_PLAYERS, TEXT_ONE_PLAYER},
    [ITEM_TUTOR] = {SETTING_TUTOR, TEXT_OFF},
    [ITEM_ERASE] = {.first_value_text = TEXT_KEEP},
    [ITEM_SOUND] = {SETTING_SOUND, TEXT_OFF},
    [ITEM_LANGUAGE] = {SETTING_LANGUAGE, TEXT_ENGLISH},
};

_Static_assert(TEXT_LANGUAGE - TEXT_HINT == ITEM_LANGUAGE &&
                   TEXT_LEVEL_AUTO - TEXT_LEVEL_1 == LEVEL_AUTO &&
                   TEXT_OWN_RULES - TEXT_MISERE == OWN_RULES &&
                   TEXT_FIRST_TOSS - TEXT_FIRST_YOU == FIRST_TOSS &&
                   TEXT_BEST_STREAK - TEXT_WINS == FIGURE_BEST_STREAK,
               "texts.def must follow the order of the items and their values");

static uint8_t item;
static uint8_t choice; // a value of the item, or a score page
static uint8_t choice_count;
static uint8_t present_choice;

void menu_open(void)
{
    item = ITEM_HINT;
}

static uint8_t step_round(uint8_t index, uint8_t count, uint8_t key)
{
    if (key == KEY_UP) {
        return (uint8_t)((index == 0 ? count : index) - 1);
    }
    return index + 1 == count ? 0 : (uint8_t)(index + 1);
}

static uint8_t step_item(uint8_t from, uint8_t key)
{
    do {
        from = step_round(from, ITEM_COUNT, key);
    } while ((from == ITEM_SOUND && !device.has_buzzer) ||
             (from == ITEM_LANGUAGE && !device.has_words));
    return from;
}

static uint8_t run_action(void)
{
    if (item == ITEM_NEW_GAME) {
        session_start_again();
    } else if (item == ITEM_UNDO) {
        if (session_undo() != ACCEPTED) {
            banner_refuse(TEXT_NOTHING_TO_UNDO);
        }
    } else if (session_ask_hint() == ACCEPTED) {
        play_show_hint();
    } else {
        banner_refuse(TEXT_GAME_OVER);
    }
    return SCREEN_PLAY;
}

static uint8_t present_rules(void)
{
    const struct rules *rules = &saved.game.rules;
    struct rules limited;
    rules_init(&limited, rules->ending, LIMIT_OF_THREE);
    if (rules_agree(rules, &limited, MAX_TAKE)) {
        return rules->ending + ENDING_COUNT;
    }
    return rules_limit_takes(rules) ? OWN_RULES : rules->ending;
}

static uint8_t open_item(void)
{
    switch (item) {
    case ITEM_PILES:
        editor_open();
        return SCREEN_EDITOR;
    case ITEM_SCORE:
        choice = (uint8_t)(score_playing_level() * SCORE_FIGURES);
        choice_count = SCORE_PAGES;
        return SCREEN_SCORE;
    case ITEM_GAME:
        // The player's own piles or rules come last, as a game of their own.
        choice_count = catalog_game_count + !session_is_stock_game();
        choice =
            session_is_stock_game() ? session_now()->game : catalog_game_count;
        break;
    case ITEM_RULES:
        choice = present_rules();
        choice_count = RULE_CHOICES + (choice == OWN_RULES);
        break;
    case ITEM_ERASE:
        choice = false;
        choice_count = 2;
        break;
    default:
        choice = saved.settings[items[item].setting];
        choice_count = setting_value_count(items[item].setting);
        break;
    }
    present_choice = choice;
    return SCREEN_CHOICE;
}

static uint8_t confirm_choice(void)
{
    if (choice == present_choice) {
        return item == ITEM_ERASE ? SCREEN_MENU : SCREEN_PLAY;
    }
    switch (item) {
    case ITEM_GAME:
        session_choose_game(choice);
        return SCREEN_PLAY;
    case ITEM_RULES:
        if (session_choose_rules(choice % ENDING_COUNT,
                                 choice >= ENDING_COUNT) != ACCEPTED) {
            banner_refuse(TEXT_NEEDS_LIMIT);
        }
        return SCREEN_PLAY;
    case ITEM_ERASE:
        score_erase();
        banner_notice(TEXT_SCORE_ERASED);
        return SCREEN_PLAY;
    default:
        session_set(items[item].setting, choice);
        return SCREEN_PLAY;
    }
}

uint8_t menu_key(uint8_t screen, uint8_t key)
{
    bool is_list = screen == SCREEN_MENU;
    if (key == KEY_LEFT) {
        return is_list ? SCREEN_PLAY : SCREEN_MENU;
    }
    if (key == KEY_UP || key == KEY_DOWN) {
        if (is_list) {
            item = step_item(item, key);
        } else {
            choice = step_round(choice, choice_count, key);
        }
    } else if (screen == SCREEN_SCORE) {
        choice += SCORE_FIGURES; // the same figure of the next level
        if (choice >= SCORE_PAGES) {
            choice -= SCORE_PAGES;
        }
    } else if (is_list && item > ITEM_NEW_GAME) {
        return open_item();
    } else if (key == KEY_SELECT) {
        return is_list ? run_action() : confirm_choice();
    } else {
        cue_raise(CUE_REFUSAL); // only SELECT changes anything
    }
    return screen;
}

static void describe_score(struct view *view)
{
    view->item = choice / SCORE_FIGURES;
    view->choice = choice % SCORE_FIGURES;
    view->lines[0] = (struct phrase){view->item + 1U, TEXT_SCORE_OF};
    view->lines[1] = (struct phrase){saved.score[view->item][view->choice],
                                     (uint8_t)(TEXT_WINS + view->choice)};
}

void menu_describe(struct view *view)
{
    view->item = item;
    view->choice = choice;
    view->lines[0].text = item == ITEM_ERASE && journal_is_locked()
                              ? TEXT_ERASE_SAVE
                              : (uint8_t)(TEXT_HINT + item);
    if (view->screen == SCREEN_SCORE) {
        describe_score(view);
    } else if (view->screen == SCREEN_MENU) {
        view->lines[1].text = (uint8_t)(TEXT_HINT + step_item(item, KEY_DOWN));
    } else if (item == ITEM_GAME) {
        view->lines[1] = (struct phrase){choice, choice < catalog_game_count
                                                     ? TEXT_GAME_NAME
                                                     : TEXT_OWN_GAME};
    } else {
        view->lines[1] =
            (struct phrase){saved.auto_level + 1U,
                            (uint8_t)(items[item].first_value_text + choice)};
    }
}
