#include "wording.h"

#include "../base/decimal.h"
#include "../game/catalog.h"
#include "../view/key_text.h"

static const ROM enum text first_values[ITEM_COUNT] = {
#define ITEM(...)
#define SETTING(NAME, which, texts, ...) [ITEM_##NAME] = FIRST_OF_ROW texts,
#define CHOICE(NAME, name, texts, ...) [ITEM_##NAME] = FIRST_OF_ROW texts,
#include "../view/each_item.h"
};

static uint8_t section_of(const struct view *view)
{
    return TEXT_FIRST_LANGUAGE_SECTION + view->language;
}

char *word_text(char *out, const struct view *view, enum text text,
                uint16_t value)
{
    return text_write(out, section_of(view), text, value);
}

char *word_message(char *out, const struct view *view, enum message message)
{
    const struct rules *rules = &view->rules;
    enum text text = PICK(
        message - TIP_ANY_TAKE, TEXT_TIP_ANY_TAKE, TEXT_TIP_ONE_PILE,
        TEXT_TIP_MENU, TEXT_TIP_PILE, TEXT_TIP_COUNT, TEXT_TIP_SELECT,
        TEXT_TIP_TUTOR, TEXT_HINT_TAKE, TEXT_NO_WINNING_MOVE, TEXT_NEVER_AHEAD,
        TEXT_NOTHING_TO_UNDO, TEXT_GAME_OVER, TEXT_NO_MOVE, TEXT_NEEDS_LIMIT,
        TEXT_ERASED, TEXT_BATTERY_LOW, TEXT_NO_HELP);
    uint16_t value = view->marked.count;
    if (message == TIP_LESSON) {
        text = text_of_lesson(view->lesson);
    } else if (message == TIP_ENDING) {
        text = !rules_allow(rules, 1)
                   ? FIRST_OF_ROW(TEXT_LAST_MOVE_LOSES, TEXT_LAST_MOVE_WINS)
               : view->goal > 0
                   ? FIRST_OF_ROW(TEXT_TOTAL_LOSES, TEXT_TOTAL_WINS)
                   : FIRST_OF_ROW(TEXT_LAST_MATCH_LOSES, TEXT_LAST_MATCH_WINS);
        text += rules->ending;
        value = view->goal;
    } else if (message == TIP_TAKES) {
        text = PICK(view->goal > 0, TEXT_TAKES, TEXT_ADDS);
        value = rules_take_set(rules);
    } else if (message == MESSAGE_HINT && view->goal > 0) {
        text = TEXT_HINT_ADD;
    }
    return word_text(out, view, text, value);
}

char *word_item(char *out, const struct view *view, enum menu_item item)
{
    enum text text = text_of_item(item);
    if (item == ITEM_ERASE && view->menu.save_is_newer) {
        text = TEXT_ERASE_SAVE;
    } else if (item == ITEM_GAME && view->is_lesson) {
        text = TEXT_LEAVE_LESSONS;
    } else if (item == ITEM_OWN_TAKES && view->menu.takes > 1) {
        text = TEXT_TAKES;
    }
    return word_text(out, view, text, view->menu.takes);
}

char *word_value(char *out, const struct view *view, uint8_t value)
{
    enum menu_item item = view->menu.item;
    enum text text = first_values[item] + value;
    uint16_t number = view->menu.auto_level + 1U;
    if (item == ITEM_LANGUAGE) {
        return text_write(out, TEXT_FIRST_LANGUAGE_SECTION + value,
                          TEXT_LANGUAGE_NAME, 0);
    }
    if (item == ITEM_GAME) {
        text = value < catalog_game_count
                   ? text_of_game(catalog_games[value].line)
                   : TEXT_OWN_GAME;
    } else if (item == ITEM_LIMIT && value > 0) {
        text = TEXT_TAKES;
        number = limit_choice_takes(value, &view->rules);
    } else if (item == ITEM_OWN_TAKES && value > 0) {
        text = PICK(view->menu.takes >> value & 1, TEXT_TAKE_IS_OFF,
                    TEXT_TAKE_IS_ON);
        number = value;
    }
    return word_text(out, view, text, number);
}

char *word_caption(char *out, const struct view *view)
{
    return word_text(out, view, view->turn.caption, view->turn.number);
}

static char verdict(bool is_winning)
{
    return is_winning ? 'V' : 'P';
}

char *word_aim(char *out, const struct view *view)
{
    const struct turn_view *turn = &view->turn;
    if (turn->has_tutor) {
        *out++ = verdict(turn->is_winning);
        *out++ = ' ';
    }
    out = word_text(out, view, PICK(view->goal > 0, TEXT_TAKE, TEXT_ADD),
                    view->marked.count);
    if (turn->has_tutor) {
        *out++ = '>';
        *out++ = verdict(!turn->keeps_winning);
    }
    return out;
}

char *word_lonely(char *out, const struct view *view, uint8_t sizes)
{
    uint16_t set = (uint16_t)((sizes & 3) << 1 | (sizes & 4) << 2);
    return word_text(out, view, PICK(sizes == 0, TEXT_LONELY, TEXT_NONE_LONELY),
                     set);
}

char *word_run(char *out, const struct view *view)
{
    uint8_t wins_to_pass = lesson_wins_to_pass(view->lesson);
    out = decimal_write(out, view->lesson_run);
    if (view->lesson_run <= wins_to_pass) {
        *out++ = '/';
        *out++ = (char)('0' + wins_to_pass);
    }
    return out;
}

char *word_count(char *out, const struct view *view)
{
    *out = view->goal > 0 ? '+' : '-';
    return decimal_write(out + 1, view->marked.count);
}

char *word_machines_move(char *out, const struct view *view)
{
    return word_text(out, view, PICK(view->goal > 0, TEXT_I_TAKE, TEXT_I_ADD),
                     view->marked.count);
}

char *word_mover(char *out, const struct view *view)
{
    return word_text(
        out, view,
        PICK(view->mover != ACTOR_YOU, TEXT_YOUR_TURN, TEXT_PLAYER_TURN),
        player_number(view->mover));
}

char *word_winner(char *out, const struct view *view)
{
    enum actor winner = view->result.winner;
    uint8_t run = view->result.was_helped ? 0 : view->lesson_run;
    if (view->is_lesson && winner == ACTOR_YOU) {
        return word_text(
            out, view,
            run == lesson_wins_to_pass(view->lesson)
                ? PICK(run == EXAM_WINS_TO_PASS, TEXT_LESSON_PASSED,
                       TEXT_FINALE)
                : PICK(run > 0, TEXT_LESSON_HELPED, TEXT_LESSON_RUN),
            run);
    }
    return word_text(out, view,
                     winner < ACTOR_PLAYER_1
                         ? PICK(winner, TEXT_YOU_WIN, TEXT_I_WIN)
                         : TEXT_PLAYER_WINS,
                     player_number(winner));
}

char *word_offer(char *out, const struct view *view)
{
    return word_text(out, view,
                     PICK(view->result.offer - OFFER_LESSONS,
                          TEXT_OFFER_LESSONS, TEXT_OFFER_NEXT_GAME,
                          TEXT_OFFER_NEXT_LESSON),
                     0);
}

char *word_stat(char *out, const struct view *view, enum score_stat stat)
{
    return word_text(
        out, view,
        PICK(stat, TEXT_WINS, TEXT_HELPED_WINS, TEXT_LOSSES, TEXT_BEST_STREAK),
        view->score.stats[stat]);
}

char *word_line(char *out, const struct view *view, uint8_t line)
{
    return word_text(out, view, view->text.lines[line], view->text.value);
}

char *word_key_report(char *out, const struct view *view)
{
    return key_report_write(out, section_of(view), &view->keys);
}
