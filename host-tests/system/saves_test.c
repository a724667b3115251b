// Power cuts, hangs, and what is there afterwards.
#include "system/screen_reader.h"

static void the_game_is_back_after_power_off(void **)
{
    drive_ask(rig, "game marienbad");
    drive_ask(rig, "language it");
    drive_ask(rig, "players 2");
    drive_keys(rig, board_has(board, ROLE_CONSOLE_RX)
                        ? "SS"
                        : "S"); // one cuts the replay short
    rig_run(rig, SECONDS(1));
    struct reading before = read_display(SEVERAL_PILES);
    assert_int_equal(before.to_move, ACTOR_PLAYER_2);
    drive_power_cycle(rig);
    struct reading after = read_display(SEVERAL_PILES);
    assert_memory_equal(&after, &before, sizeof after);
    if (board_display(board) == DISPLAY_LCD) {
        struct panel panel;
        panel_capture(rig, &panel);
        assert_contains(panel.text[0],
                        strstr(drive_ask(rig, "settings"), "language it")
                            ? "2: Prendi"
                            : "2: Take");
    }
    assert_contains(drive_ask(rig, "undo"), "player 1's turn");
}

// With nothing at all to tell one start from the next but the save.
static void random_games_differ_from_one_power_on_to_the_next(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    struct heap layouts[10];
    int repeats = 0;
    drive_ask(rig, "first you");
    rig->keys.ladder_noise = 0;
    rig->ram_starts_as_zeros = true;
    for (int start = 0; start < 10; start++) {
        rig_eeprom_await_save(rig);
        drive_power_cycle(rig);
        layouts[start] = heap_in(drive_ask(rig, "game random"));
        for (int earlier = 0; earlier < start; earlier++) {
            repeats += memcmp(&layouts[start], &layouts[earlier],
                              sizeof *layouts) == 0;
        }
    }
    assert_int_equal(repeats, 0);
}

static const struct variant misere = {TAKES_ANY, true};

// Returns the position from which one more move wins.
static struct heap win_but_for_one_move(struct rig *player)
{
    for (;;) {
        struct heap heap = heap_in(drive_ask(player, "show"));
        struct take take = oracle_find(heap, misere, true);
        if (oracle_length(oracle_after(heap, take), misere) == 1) {
            return heap;
        }
        drive_ask(player, "take %d %d", take.pile + 1, take.count);
    }
}

// Up to the release of SELECT, so that the save is still to come.
static void begin_move(struct take take, struct heap heap)
{
    bool has_lcd = board_display(board) == DISPLAY_LCD;
    for (int pile = 0; pile < take.pile; pile++) {
        drive_keys(rig, heap.piles[pile] == 0 ? "" : has_lcd ? "R" : "D");
    }
    for (int count = 1; count < take.count; count++) {
        drive_keys(rig, has_lcd ? "U" : "L");
    }
    rig_run(rig, MS(DRIVE_LOOK_MS));
    rig_key_down(rig, KEY_SELECT);
    rig_run(rig, MS(50));
    rig_key_set(rig, KEY_SELECT, false);
}

static void a_cut_at_each_byte_leaves_a_whole_state(void **)
{
    struct heap start = win_but_for_one_move(rig);
    struct take last = oracle_find(start, misere, true);
    rig_eeprom_await_save(rig);
    uint8_t before[EEPROM_BYTES];
    memcpy(before, rig->eeprom.bytes, sizeof before);
    int kept_new = 0, cuts = 0;
    for (bool was_cut = true; was_cut; cuts++) {
        assert_true(cuts < 400);
        memcpy(rig->eeprom.bytes, before, sizeof before);
        drive_power_cycle(rig);
        int last_write = rig->eeprom.writes + cuts + 1;
        begin_move(last, start); // wins, so the score changes too
        for (int ms = 0; ms < 1500 && rig->eeprom.writes < last_write; ms++) {
            rig_run(rig, MS(1));
        }
        was_cut = rig_eeprom_is_busy(rig);
        drive_power_cycle(rig);
        bool is_over = strstr(drive_ask(rig, "show"), "you win") != nullptr;
        struct heap shown = heap_in(drive_ask(rig, "show"));
        assert_true(is_over || memcmp(&shown, &start, sizeof start) == 0);
        assert_contains(drive_ask(rig, "stats"),
                        is_over ? "5: wins 1" : "5: wins 0");
        kept_new += is_over;
    }
    assert_true(cuts > 10 && kept_new >= 1);
}

static void another_sketchs_eeprom_gives_the_defaults(void **)
{
    take_new_board();
    chance_fill(&rig->seed, rig->eeprom.bytes, EEPROM_BYTES);
    drive_power_cycle(rig);
    assert_string_equal(drive_ask(rig, "show"), "piles 3 3 3\nyour turn\nok\n");
}

static void a_save_from_another_board_keeps_settings_and_score(void **)
{
    ONLY_IF(board->eeprom_start == 0);
    struct rig *other = drive_start(board_find("uno-keypad"), 1);
    struct take last = oracle_find(win_but_for_one_move(other), misere, true);
    drive_ask(other, "take %d %d", last.pile + 1, last.count);
    drive_ask(other, "tutor on");
    drive_ask(other, "first you");
    drive_ask(other, "game pyramid");
    rig_eeprom_await_save(other);
    take_new_board();
    memcpy(rig->eeprom.bytes, other->eeprom.bytes, EEPROM_BYTES);
    rig_destroy(other);
    drive_power_cycle(rig);
    assert_int_equal(drive_view(rig).piles.piles, board->matches == 9 ? 5 : 3);
    assert_contains(drive_ask(rig, "show"), "your turn\ntutor V");
    assert_contains(drive_ask(rig, "stats"), "5: wins 1");
}

static const char *shown_on_an_uno(void)
{
    rig_eeprom_await_save(rig);
    struct rig *uno = drive_build(board_find("uno-keypad"), 1);
    memcpy(uno->eeprom.bytes, rig->eeprom.bytes, EEPROM_BYTES);
    drive_power_cycle(uno);
    const char *shown = drive_ask(uno, "show");
    rig_destroy(uno);
    return shown;
}

static void a_game_that_is_too_large_is_kept_until_a_move(void **)
{
    ONLY_IF(board->matches < 9 && board_has(board, ROLE_CONSOLE_RX));
    struct rig *uno = drive_start(board_find("uno-keypad"), 1);
    drive_ask(uno, "players 2");
    drive_ask(uno, "game pyramid");
    drive_ask(uno, "take 5 1");
    rig_eeprom_await_save(uno);
    take_new_board();
    memcpy(rig->eeprom.bytes, uno->eeprom.bytes, EEPROM_BYTES);
    rig_destroy(uno);
    rig_power_on(rig);
    rig_run(rig, SECONDS(1));
    assert_contains(drive_hear(rig), "warning: saved game too large");
    assert_int_equal(drive_view(rig).screen, SCREEN_WARNING);
    for (int round = 0; round < 60; round++) { // through both banks
        drive_ask(rig, "level %d", round % 2 + 1);
        rig_eeprom_await_save(rig);
    }
    assert_contains(shown_on_an_uno(), "piles 1 3 5 7 8\nplayer 2's turn");
    drive_ask(rig, "take 1 1");
    assert_contains(shown_on_an_uno(), "piles 2 3 3\n");
}

static void each_cue_sounds_and_off_stays_off(void **)
{
    static const struct {
        const char *line, *keys;
        int notes;
    } cues[] = {
        {"new 1 3", "", 0},        {"new 1 3", "RD", 2}, // a key and a refusal
        {"new 3 3", "", 2},                              // the machine's move
        {"new 2", "S", 1 + 2 + 4}, // a key, the machine's move and a win
        {"new 2", "US", 1 + 3},    // a key and a loss
    };
    ONLY_IF(board_has(board, ROLE_BUZZER) && board_has(board, ROLE_CONSOLE_RX));
    for (size_t i = 0; i < COUNT_OF(cues); i++) {
        int before = rig->notes_played;
        drive_ask(rig, "%s", cues[i].line);
        drive_keys(rig, cues[i].keys);
        rig_run(rig, SECONDS(3));
        assert_int_equal(rig->notes_played - before, cues[i].notes);
        assert_true(rig->tone_hz == 0);
    }
    drive_ask(rig, "sound off");
    rig_eeprom_await_save(rig);
    int before = rig->notes_played;
    drive_power_cycle(rig);
    drive_keys(rig, "UUS.S.");
    assert_int_equal(rig->notes_played, before);
}

SUITE(saves, TEST(the_game_is_back_after_power_off),
      TEST(random_games_differ_from_one_power_on_to_the_next),
      TEST(a_cut_at_each_byte_leaves_a_whole_state),
      TEST(another_sketchs_eeprom_gives_the_defaults),
      TEST(a_save_from_another_board_keeps_settings_and_score),
      TEST(a_game_that_is_too_large_is_kept_until_a_move),
      TEST(each_cue_sounds_and_off_stays_off))
