#include "wording.h"

#include "../game/catalog.h"
#include "../game/opponent.h"

_Static_assert(TEXT_BATTERY_LOW - TEXT_TIP_MENU ==
                       NOTICE_BATTERY_LOW - TIP_MENU &&
                   TEXT_LANGUAGE - TEXT_HINT == ITEM_LANGUAGE &&
                   TEXT_LEVEL_AUTO - TEXT_LEVEL_1 == LEVEL_COUNT &&
                   TEXT_OWN_RULES - TEXT_MISERE == OWN_RULES &&
                   TEXT_BEST_STREAK - TEXT_WINS == STAT_BEST_STREAK,
               "texts.def must follow these enums");

static const ROM enum text first_values[ITEM_COUNT] = {
    [ITEM_LEVEL] = TEXT_LEVEL_1,   [ITEM_RULES] = TEXT_MISERE,
    [ITEM_FIRST] = TEXT_FIRST_YOU, [ITEM_PLAYERS] = TEXT_ONE_PLAYER,
    [ITEM_TUTOR] = TEXT_OFF,       [ITEM_ERASE] = TEXT_KEEP,
    [ITEM_SOUND] = TEXT_OFF,       [ITEM_LESSONS] = TEXT_LESSON_TITLES,
};

char *word_text(char *out, const struct view *view, enum text text,
                uint16_t value)
{
    return text_write(out, TEXT_FIRST_LANGUAGE_SECTION + view->language, text,
                      value);
}

char *word_message(char *out, const struct view *view, enum message message)
{
    const struct rules *rules = &view->rules;
    enum text text = TEXT_TIP_MENU + message - TIP_MENU;
    uint16_t value = view->marked.count;
    if (message == TIP_ENDING) {
        text = !rules_allow(rules, 1) ? TEXT_LAST_MOVE_LOSES
               : view->goal > 0       ? TEXT_TOTAL_LOSES
                                      : TEXT_LAST_MATCH_LOSES;
        text += rules->ending;
        value = view->goal;
    } else if (message == TIP_TAKES) {
        text = TEXT_TAKES + (view->goal > 0);
        value = rules_take_set(rules);
    } else if (message == MESSAGE_HINT && view->goal > 0) {
        text = TEXT_HINT_ADD;
    }
    return word_text(out, view, text, value);
}

char *word_item(char *out, const struct view *view, enum menu_item item)
{
    bool erases_save = item == ITEM_ERASE && view->menu.save_is_newer;
    return word_text(out, view,
                     erases_save ? TEXT_ERASE_SAVE : TEXT_HINT + item, 0);
}

char *word_value(char *out, const struct view *view, uint8_t value)
{
    enum menu_item item = view->menu.item;
    if (item == ITEM_LANGUAGE) {
        return text_write(out, TEXT_FIRST_LANGUAGE_SECTION + value,
                          TEXT_LANGUAGE_NAME, 0);
    }
    enum text text = first_values[item] + value;
    if (item == ITEM_GAME) {
        text = value < catalog_game_count
                   ? TEXT_GAME_TITLES + catalog_games[value].line
                   : TEXT_OWN_GAME;
    }
    return word_text(out, view, text,
                     item == ITEM_RULES ? rules_take_set(&view->rules)
                                        : view->menu.auto_level + 1U);
}

char *word_page(char *out, const struct view *view, uint8_t of_those_in_view)
{
    return word_text(out, view,
                     text_first_page(view->language, view->lesson.lesson) +
                         view->lesson.page + of_those_in_view,
                     0);
}

char *word_winner(char *out, const struct view *view)
{
    enum actor winner = view->result.winner;
    uint8_t run = view->result.was_helped ? 0 : view->lesson_run;
    if (view->is_lesson && winner == ACTOR_YOU) {
        return word_text(
            out, view,
            TEXT_LESSON_HELPED + (run > 0) + (run == LESSON_WINS_TO_PASS), run);
    }
    return word_text(out, view,
                     winner < ACTOR_PLAYER_1 ? TEXT_YOU_WIN + winner
                                             : TEXT_PLAYER_WINS,
                     player_number(winner));
}

char *word_stat(char *out, const struct view *view, enum score_stat stat)
{
    return word_text(out, view, TEXT_WINS + stat, view->score.stats[stat]);
}

char *word_warning(char *out, const struct view *view, uint8_t line)
{
    return word_text(out, view,
                     (view->warning == WARNING_NEWER_SAVE
                          ? TEXT_NEWER_SAVE
                          : TEXT_GAME_TOO_LARGE) +
                         line,
                     0);
}
