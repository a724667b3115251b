// From a contact's closing to the last dot that it changes.
#include <stdio.h>
#include <string.h>

#include "app/gestures.h"
#include "bench/bench.h"
#include "game/lesson.h"
#include "simulator/chance.h"
#include "simulator/panel.h"
#include "view/view.h"

enum { RANDOM_LAYOUTS = 600, MENU_ROUNDS = 30, PHASES = 40 };

// No beat, and so no other change of picture, comes this soon after a key.
constexpr int WINDOW_MS = 31;
constexpr int REPAIR_PERIOD_MS = 1472;

struct trial {
    struct rig *rig;
    uint64_t seed;
    struct key_latency result;
    double *worst;
    bool aims_at_repair;
    bool aims_at_fall;
};

static int roll(struct trial *trial, int low, int high)
{
    return chance_between(&trial->seed, low, high);
}

// Setting a game up takes longer on a board with no console.
static int rounds(const struct trial *trial, int most)
{
    return board_has(trial->rig->board, ROLE_CONSOLE_RX) ? most : most / 5;
}

// The LCD's repair is its longest pause. It passes through 8-bit mode.
static void await_repair(struct trial *trial)
{
    struct rig *rig = trial->rig;
    for (int step = 0; step < 40000 && !rig->lcd.has_eight_bits; step++) {
        rig_run(rig, US(50));
    }
    // Catch the next one from just before its start to just after its end.
    bool is_i2c = board_has(rig->board, ROLE_I2C_SDA);
    rig_run(rig, MS(REPAIR_PERIOD_MS) +
                     US(roll(trial, 0, is_i2c ? 5000 : 1600)) -
                     US(is_i2c ? 2000 : 800));
}

// A ladder's filter may read the voltage at the very end of its fall, which is
// rare by chance. Here it is held there until a tick has seen it.
static void linger_above(struct trial *trial, enum key key)
{
    struct rig *rig = trial->rig;
    const struct ladder *ladder = rig->keys.ladder;
    double perfect = ladder->readings[key], read = perfect + roll(trial, 8, 24);
    rig_key_set_ohms(rig, key,
                     ladder->pull_up_ohms *
                         (read / (1023 - read) - perfect / (1023 - perfect)));
    for (int reads = rig->adc.reads; rig->adc.reads < reads + 2;) {
        rig_run(rig, US(5));
    }
}

static void time_press(struct trial *trial, enum key key)
{
    struct rig *rig = trial->rig;
    rig_run(rig, US(roll(trial, 0, BEAT_MS * 1000)));
    if (board_display(rig->board) == DISPLAY_LCD && trial->aims_at_repair) {
        await_repair(trial);
    }
    uint64_t closed_at = rig_now(rig);
    if (board_has(rig->board, ROLE_KEY_LADDER) && trial->aims_at_fall) {
        linger_above(trial, key);
    }
    rig_key_set(rig, key, true);
    rig_run(rig, MS(WINDOW_MS));
    while (board_display(rig->board) == DISPLAY_OLED &&
           rig_now(rig) - panel_changed_at(rig) < MS(3)) {
        rig_run(rig, MS(2)); // still drawing
    }
    if (panel_changed_at(rig) > closed_at) {
        keep_worst(trial->worst,
                   (double)(panel_changed_at(rig) - closed_at) / 1e6);
    }
    trial->result.presses++;
    rig_key_set(rig, key, false);
    rig_run(rig, MS(KEY_RELEASE_MS + 7));
}

static void time_keys(struct trial *trial, const char *keys)
{
    static const char arrows[] = "UDLR";
    for (; *keys != '\0'; keys++) {
        time_press(trial, (enum key)(strchr(arrows, *keys) - arrows));
    }
}

// At the slow cases that we know of, singly and together.
static void take_aim(struct trial *trial)
{
    trial->aims_at_repair = roll(trial, 0, 1);
    trial->aims_at_fall = roll(trial, 0, 1);
}

// Lets a reply, and a report of moves after it, run out.
static void await_silence(struct rig *rig)
{
    do {
        rig_uart_clear_output(rig);
        rig_run(rig, MS(50));
    } while (rig->uart.output.length > 0);
}

// Leaves a save being written, and half the time the console talking.
static void make_busy(struct trial *trial, bool table_is_short)
{
    struct rig *rig = trial->rig;
    if (roll(trial, 0, 1)) {
        const char *line = table_is_short ? "table\n" : "help\n";
        rig_uart_send(rig, line, strlen(line));
        rig_run(rig, MS(30));
    }
}

static void choose_settings(struct trial *trial)
{
    struct rig *rig = trial->rig;
    await_silence(rig);
    drive_ask(rig, "tutor %s", roll(trial, 0, 1) ? "on" : "off");
    drive_ask(rig, "language %s", roll(trial, 0, 1) ? "it" : "en");
    drive_ask(rig, "first %s", roll(trial, 0, 2) ? "you" : "machine");
}

// Raises the count as far as it goes, changes pile, and so on around the board.
static void walk_cursor(struct trial *trial, int most)
{
    bool is_lcd = board_display(trial->rig->board) == DISPLAY_LCD;
    for (int round = 0; round < 3; round++) {
        for (int more = roll(trial, 0, 1) * most; more > 0; more--) {
            time_keys(trial, is_lcd ? "U" : "L");
        }
        take_aim(trial);
        time_keys(trial, roll(trial, 0, 1) ? (is_lcd ? "R" : "D")
                                           : (is_lcd ? "L" : "U"));
        trial->aims_at_repair = trial->aims_at_fall = false;
    }
    time_press(trial, (enum key)roll(trial, KEY_UP, KEY_RIGHT));
}

static void time_layout(struct trial *trial)
{
    struct rig *rig = trial->rig;
    int piles = roll(trial, 2, rig->board->piles);
    int most = roll(trial, 0, 1) ? rig->board->matches : roll(trial, 3, 6);
    char layout[32] = "";
    for (int pile = 0; pile < piles; pile++) {
        sprintf(layout + strlen(layout), " %d",
                roll(trial, 0, 2) ? roll(trial, 2, most) : most);
    }
    choose_settings(trial);
    drive_ask(rig, "new%s", layout);
    make_busy(trial, piles <= 2);
    // During the machine's move, during a tip, or at neither.
    rig_run(rig, MS(roll(trial, 0, 1) * roll(trial, 0, 4500)));
    walk_cursor(trial, most - 1);
}

static void time_play(struct trial *trial)
{
    static const char *const games[] = {"fiammiferi", "marienbad", "twentyone",
                                        "race110"};
    trial->worst = &trial->result.in_play_ms;
    for (int layout = 0; layout < rounds(trial, RANDOM_LAYOUTS); layout++) {
        time_layout(trial);
    }
    for (int round = 0; round < PHASES; round++) {
        choose_settings(trial);
        drive_ask(trial->rig, "game %s", games[round % 4]);
        make_busy(trial, round % 4 != 1);
        walk_cursor(trial, 9);
    }
}

// Every item and every value, and LEFT from each of them back to the game.
static void time_menu(struct trial *trial)
{
    struct rig *rig = trial->rig;
    for (enum menu_item item = ITEM_HINT; item < ITEM_COUNT - 1; item++) {
        bool is_setting = menu_item_is_setting(item);
        drive_keys(rig, "M");
        make_busy(trial, false);
        time_keys(trial, is_setting ? "UR" : "");
        for (int step = is_setting ? FIRST_SETTING : 0; step < (int)item;
             step++) {
            time_keys(trial, "D");
        }
        if (item == ITEM_PILES) {
            time_keys(trial, "RRUDULLLLLLLLLLLL");
        } else if (item > ITEM_NEW_GAME) {
            time_keys(trial, "RDDDDDDUL");
        }
        time_keys(trial, is_setting ? "L" : "");
        take_aim(trial);
        time_keys(trial, "L");
        trial->aims_at_repair = trial->aims_at_fall = false;
        await_silence(rig);
    }
}

// A key in the midst of a hint's reason.
static void time_lesson(struct trial *trial, int lesson)
{
    struct rig *rig = trial->rig;
    drive_ask(rig, "lesson %d", lesson);
    drive_ask(rig, "why");
    rig_run(rig, MS(roll(trial, 2000, 6000)));
    time_keys(trial, "R");
    await_silence(rig);
}

// All of its pages. Some build a table, and some load other glyphs into an LCD.
static void time_lesson_pages(struct trial *trial, int lesson)
{
    struct rig *rig = trial->rig;
    drive_ask(rig, "lesson %d", lesson + 1);
    drive_keys(rig, "MDDDSS");
    trial->worst = &trial->result.lesson_page_ms;
    time_keys(trial, "DDU");
    for (int presses = 0;
         presses < 70 && drive_view(rig).screen == SCREEN_LESSON; presses++) {
        trial->aims_at_repair = trial->aims_at_fall = presses % 16 == 0;
        time_keys(trial, "D");
    }
    trial->aims_at_repair = trial->aims_at_fall = false;
    trial->worst = &trial->result.elsewhere_ms;
    drive_keys(rig, "M");
    await_silence(rig);
}

static void time_other_screens(struct trial *trial)
{
    struct rig *rig = trial->rig;
    const struct board *board = rig->board;
    trial->worst = &trial->result.elsewhere_ms;
    for (int round = 0; round < rounds(trial, MENU_ROUNDS); round++) {
        choose_settings(trial);
        drive_ask(rig, "first you");
        drive_ask(rig, "game fiammiferi");
        drive_ask(rig, "new %d %d %d %d %s", board->matches, board->matches - 1,
                  board->matches - 2, board->matches,
                  board->piles > 4 ? "7" : "");
        time_menu(trial);
        time_lesson(trial, round % LESSON_COUNT + 1);
        // Lose, and look at the review.
        drive_ask(rig, "game %s", round % 2 ? "twentyone" : "race110");
        while (strstr(drive_ask(rig, "take 1 1"), "turn") != nullptr) {
        }
        rig_run(rig, MS(roll(trial, 0, 4000)));
        time_keys(trial, "UUUUUU");
    }
}

struct key_latency bench_key_latency(const struct board *board)
{
    struct trial trial = {.rig = drive_start(board, 5), .seed = 5};
    time_play(&trial);
    time_other_screens(&trial);
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        time_lesson_pages(&trial, lesson);
    }
    trial.result.ram_used = drive_ram_used(trial.rig);
    bench_finish(trial.rig);
    return trial.result;
}
