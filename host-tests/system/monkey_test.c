// A seeded monkey at the keys, the console, the reset button and the plug, for
// $MONKEY_HOURS of the board's time. A judge follows the game on the console.
#include <stdio.h>
#include <stdlib.h>

#include "game/lesson.h"
#include "save/saved.h"
#include "session/session.h"
#include "support/convert.h"
#include "support/monkey_lines.h"
#include "system/screen_reader.h"

constexpr int RACE_ID = 0xF9C4; // the CRC of "race110"

constexpr int LONGEST_DRAWN_PILE = 28; // on every display; beyond it, a number

static uint64_t seed;

static struct {
    struct heap heap;
    bool knows_heap;
    int machine_moves;
    int looks;
} judge;

static int roll(int low, int high)
{
    return chance_between(&seed, low, high);
}

// Moves must add up to the piles that are reported after them.
static void follow_line(const char *line)
{
    judge.knows_heap &= board_has(board, ROLE_CONSOLE_RX);
    const char *verb = strstr(line, " take");
    struct take take;
    if (strncmp(line, "piles ", 6) == 0) {
        struct heap heap = heap_in(line);
        assert_true(!judge.knows_heap ||
                    memcmp(&heap, &judge.heap, sizeof heap) == 0);
        judge.heap = heap;
        judge.knows_heap = true;
    } else if (strcmp(line, "new game") == 0 || strcmp(line, "undone") == 0) {
        judge.knows_heap = false;
    } else if (judge.knows_heap && verb != nullptr &&
               sscanf(verb, " %*s %d %d", &take.pile, &take.count) == 2) {
        take.pile--;
        assert_true(oracle_is_legal(judge.heap,
                                    (struct variant){TAKES_ANY, true}, take));
        judge.heap = oracle_after(judge.heap, take);
    }
}

static void settle(void)
{
    size_t length;
    do {
        length = rig->uart.output.length;
        rig_run(rig, MS(60));
    } while (rig->uart.output.length != length || rig_uart_has_input_left(rig));
    char *text = strdup(drive_hear(rig));
    for (char *line = strtok(text, "\n"); line != nullptr;
         line = strtok(nullptr, "\n")) {
        follow_line(line);
    }
    free(text);
}

// The judge cannot see the rules in the reports, so here it reads the chip's
// own record of the game, and replays it on the oracle.
static struct saved peek(void)
{
    static int address;
    if (address == 0) {
        address = drive_symbol(board, "saved");
    }
    struct saved copy;
    memcpy(&copy, &rig->avr->data[address], sizeof copy);
    return copy;
}

static struct take recorded_move(const struct history *history, int index)
{
    bool is_lone = history->start.piles == 1;
    int byte = history->moves[is_lone ? index / 2 : index];
    return is_lone ? (struct take){0, byte >> (index % 2 * 4) & 15}
                   : (struct take){byte >> 4, byte & 15};
}

static struct heap check_record(void)
{
    struct saved record = peek();
    const struct saved_game *game = &record.game;
    struct variant variant = variant_of(&game->rules);
    struct heap heap = heap_of(&game->history.start);
    bool machine_moves = game->flags & GAME_OTHER_SIDE_BEGAN;
    // Only in a game that two players have never had a hand in.
    bool is_perfect =
        game->level == LEVEL_COUNT - 1 && !(game->flags & GAME_UNSCORED);
    for (int index = 0; index < game->history.length; index++) {
        struct take take = recorded_move(&game->history, index);
        assert_true(oracle_is_legal(heap, variant, take));
        struct heap after = oracle_after(heap, take);
        if (machine_moves && is_perfect) {
            assert_false(oracle_wins(heap, variant) &&
                         oracle_wins(after, variant));
            judge.machine_moves++;
        }
        heap = after;
        machine_moves = !machine_moves;
    }
    return heap;
}

// The display, the console and the record must tell the same story.
static void check_agreement(void)
{
    rig_run(rig, MS(100));
    rig_uart_send(rig, "?????\nshow\n",
                  11); // wakes it, and ends any broken line or self-test
    settle();
    if (!board_has(board, ROLE_CONSOLE_RX)) {
        drive_keys(rig, "U");
    }
    while (peek().orientation != 0) { // the monkey found the self-test
        drive_ask(rig, "selftest");
        drive_keys(rig, "DM");
    }
    drive_keys(rig, "ML."); // holding SELECT closes the menu, or opens it
    settle();
    struct heap told = heap_in(drive_ask(rig, "show"));
    struct heap recorded = check_record();
    assert_memory_equal(&told, &recorded, sizeof told);

    struct saved record = peek();
    bool is_lesson = record.course.lesson > 0;
    bool is_race = is_lesson ? record.course.lesson == LESSON_elevens + 1
                             : record.game.id == RACE_ID;
    enum shape shape = record.game.history.start.piles > 1 ? SEVERAL_PILES
                       : is_race                           ? RACE
                                                           : LONE_PILE;
    int first_pile = record.game.history.start.matches[0];
    bool is_legible = shape == RACE ? is_lesson || first_pile == RACE_GOAL
                                    : first_pile <= LONGEST_DRAWN_PILE;
    // A slip shows an earlier position.
    bool may_show_slip = is_lesson && (record.game.flags & GAME_SPOILT);
    struct view view = drive_view(rig);
    bool has_cursor =
        view.screen != SCREEN_BEGIN && view.turn.drawing == DRAW_PILES;
    if (!is_legible || may_show_slip || !has_cursor ||
        oracle_is_over(told, variant_of(&record.game.rules))) {
        return;
    }
    drive_keys(rig, "L"); // puts off the tips and the tutor's letters
    struct reading reading = read_display(shape);
    assert_memory_equal(&reading.heap, &told, sizeof told);
    assert_true(
        oracle_is_legal(told, variant_of(&record.game.rules), reading.marked));
    judge.looks++;
}

static void wear_keys(void)
{
    struct rig_keys *keys = &rig->keys;
    keys->bounces_in_ohms = roll(0, 1);
    keys->slide_us = roll(0, 1) * roll(0, 20000);
    keys->bounce_us = roll(0, keys->bounces_in_ohms ? 3000 : 10000);
    keys->closed_ohms = roll(1, 150);
}

static void mash_keys(void)
{
    wear_keys();
    rig_run(rig, MS(100)); // a key held at power-on would start the key set-up
    if (roll(0, 5) == 0) {
        drive_menu(rig,
                   roll(ITEM_HINT, ITEM_LANGUAGE)); // too far to find by luck
    }
    for (int presses = roll(1, 12); presses > 0; presses--) {
        enum key key = (enum key) "\0\0\1\1\2\3\4\4\4\4\6"[roll(0, 10)];
        if (board_has(board, ROLE_BUTTON_BACK) && roll(0, 19) == 0) {
            key = KEY_BACK;
        }
        if (key < KEY_COUNT && roll(0, 9) == 0) {
            enum key other = (enum key)roll(KEY_UP, KEY_SELECT);
            rig_key_down(rig, key);
            rig_run(rig, US(roll(0, 500000)));
            rig_key_down(rig, other);
            rig_key_up(rig, key);
            rig_key_up(rig, other);
        } else {
            rig_key_press(rig, key);
        }
        rig_run(rig, MS(roll(0, 700)));
    }
}

static void type_line(void)
{
    static const char *const games[] = {"fiammiferi", "marienbad", "pyramid",
                                        "random",     "twentyone", "race110"};
    const char *line = monkey_line(&seed, games[roll(0, 5)]);
    settle();
    judge.knows_heap =
        false; // the console does not read a line's own move back
    if (!board_has(board, ROLE_CONSOLE_RX) &&
        strpbrk(line, "\r\n\b\x7F\xFF")[1] == '\0') {
        drive_ask(rig, "%.*s", (int)strlen(line) - 1, line);
    }
    rig_uart_send(rig, line, strlen(line));
    rig_run(rig, US(roll(0, 60000)));
}

static void interrupt(void)
{
    int kind = roll(0, 6);
    if (kind == 0 && !rig->cpu.is_powered_down) {
        rig_cpu_hang(rig);
        rig_run(rig, MS(1100));
    } else {
        (kind < 3 ? rig_reset : rig_power_on)(rig);
    }
    rig_run(rig, MS(roll(0, 1) ? 200 : roll(0, 60)));
    rig_uart_clear_output(rig);
    judge.knows_heap = false;
}

static void the_monkey_breaks_nothing(void **)
{
    const char *setting = getenv("MONKEY_HOURS");
    int hours = setting != nullptr ? atoi(setting) : 1;
    seed = 2001;
    rig_eeprom_await_save(rig);
    while (rig_now(rig) < SECONDS(3600.0 * hours)) {
        int kind = roll(0, 999);
        if (kind < 450) {
            mash_keys();
        } else if (kind < 850) {
            type_line();
        } else if (kind < 900) {
            interrupt();
        } else if (kind < 998) {
            check_agreement();
        } else {
            rig_run(rig, SECONDS(roll(170, hours > 1 ? 6000 : 300)));
        }
        if (kind < 450 && rig->avr->state == cpu_Sleeping &&
            rig->cpu.is_asleep) {
            check_record(); // between passes, when it is whole
        }
        assert_string_equal(rig->fault, "");
    }
    assert_true(judge.machine_moves > 30 && judge.looks > 30);
    int ram = drive_ram_used(rig);
    print_message("%d hours, %d looks at the display, %d perfect moves, %d "
                  "EEPROM writes, "
                  "RAM %d bytes\n",
                  hours, judge.looks, judge.machine_moves, rig->eeprom.writes,
                  ram);
    assert_between(ram, 1, DRIVE_RAM_LIMIT);
}

SUITE(monkey, TEST(the_monkey_breaks_nothing))
