// The console on the wire.
#include <stdio.h>

#include "support/shell.h"
#include "system/screen_reader.h"

static void the_table_is_fantins(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    assert_string_equal(
        drive_ask(rig, "table"),
        shell("cat host-tests/unit/table-333.txt; echo ok").output);
}

static void solve_agrees_with_bouton(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    for (int round = 0; round < 100; round++) {
        struct heap heap = {{1}};
        for (int pile = 0; pile < 4; pile++) {
            heap.piles[pile] =
                chance_between(&rig->seed, pile == 0, board->matches);
        }
        const int *piles = heap.piles;
        char verdict;
        struct take take;
        assert_int_equal(sscanf(drive_ask(rig, "solve %d %d %d %d", piles[0],
                                          piles[1], piles[2], piles[3]),
                                "%c %d %d", &verdict, &take.pile, &take.count),
                         3);
        take.pile--;
        assert_true(
            oracle_is_legal(heap, (struct variant){TAKES_ANY, true}, take));
        assert_int_equal(verdict, bouton_wins(heap, true) ? 'V' : 'P');
        assert_int_equal(bouton_wins(oracle_after(heap, take), true),
                         verdict == 'P');
    }
}

static void the_keys_work_during_a_long_table(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    drive_ask(rig, "first you");
    drive_ask(rig, "new 7 7 7 6");
    rig_uart_send(rig, "table\n", 6);
    rig_run(rig, MS(100));
    drive_keys(rig, "S.");
    struct heap seen = read_display(SEVERAL_PILES).heap;
    assert_null(strstr(rig_uart_output(rig), "ok"));
    rig_run(rig, SECONDS(10));
    const char *heard = drive_hear(rig);
    assert_contains(heard, "\n6777, V");
    assert_contains(heard, "\nok\nyou take 1 1\nmachine takes");
    struct heap told = heap_in(heard);
    assert_memory_equal(&seen, &told, sizeof seen);
}

// Wherever the queue overflows, "take 1 1" must not meet the "2" of a later
// line.
static void an_overrun_gives_an_error_and_no_other_move(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    drive_ask(rig, "players 2");
    for (int padding = 0; padding < 12; padding++) {
        drive_ask(rig, "new 7 7");
        char burst[256];
        int length = sprintf(burst, "help\n%*s", padding, "");
        for (int line = 0; line < 12; line++) {
            length += sprintf(burst + length, "take 1 1\nsolve 2 3\n");
        }
        rig_uart_send(rig, burst, (size_t)length);
        rig_run(rig, SECONDS(3));
        const char *heard = drive_hear(rig);
        assert_contains(heard, "error: input was lost");
        int left = 7;
        for (; (heard = strstr(heard, "piles ")) != nullptr; heard++) {
            assert_heap(heap_in(heard), --left, 7);
        }
        assert_true(left < 7);
        assert_contains(drive_ask(rig, "show"), "ok\n");
    }
}

static void the_wrong_speed_gives_errors_and_no_move(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    rig->uart.baud = 19200;
    for (int round = 0; round < 50; round++) {
        rig_uart_send(rig, "take 1 1\n", 9);
        rig_run(rig, MS(100));
    }
    rig->uart.baud = 9600;
    rig_uart_send(rig, "\n", 1);
    rig_run(rig, MS(200));
    assert_string_equal(drive_ask(rig, "show"), "piles 3 3 3\nyour turn\nok\n");
}

static void the_board_never_obeys_its_own_echo(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    static const char *const lines[] = {"settings", "hint",  "help", "table",
                                        "dance",    "stats", "show", "take"};
    char plain[COUNT_OF(lines)][1024];
    drive_ask(rig, "players 2");
    drive_ask(rig, "take 1 1");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        strcpy(plain[i], drive_ask(rig, "%s", lines[i]));
    }
    rig_eeprom_await_save(rig);
    rig->uart.echoes = true;
    drive_power_cycle(rig);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(drive_ask(rig, "%s", lines[i]), plain[i]);
        rig_run(rig, SECONDS(2));
        assert_string_equal(drive_hear(rig), "");
    }
    drive_keys(rig, "S."); // the cursor is on the hint
    assert_string_equal(drive_hear(rig),
                        "player 2 takes 1 2\npiles 0 3 3\nplayer 1's turn\n");
}

static void an_echo_that_begins_in_mid_reply_dies_out(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    drive_ask(rig, "take 2 1");
    for (int ms = 10; ms < 600; ms += 3) {
        rig->uart.echoes = false;
        rig_uart_send(rig, ms % 2 ? "settings\n" : "help    \n", 9);
        rig_run(rig, MS(ms));
        rig->uart.echoes = true;
        rig_run(rig, SECONDS(4));
        rig_uart_clear_output(rig);
        rig_run(rig, SECONDS(1));
        assert_string_equal(drive_hear(rig), "");
        assert_first_reply(heap_in(drive_ask(rig, "show")));
        rig_run(rig, SECONDS(1));
    }
}

static void pasted_lines_run_even_if_they_repeat_a_reply(void **)
{
    ONLY_IF(board_has(board, ROLE_CONSOLE_RX));
    static const char paste[] = "level 5\nlevel 5\nlevel 5\nlevel 5\nlevel 5\n"
                                "level 5\nlevel 5\nlevel 5\nlevel 5\nlevel 5\n"
                                "players 2\nhint\ntake 1 3\nshow\n";
    rig_uart_send(rig, paste, strlen(paste));
    rig_run(rig, SECONDS(1));
    assert_null(strstr(rig_uart_output(rig), "error"));
    assert_contains(drive_hear(rig), "ok\npiles 0 3 3\nplayer 2's turn\nok\n"
                                     "piles 0 3 3\n");
    drive_ask(rig, "new");
    drive_ask(rig, "hint");
    assert_contains(drive_ask(rig, "take 1 3"), "piles 0 3 3\n");
}

SUITE(console, TEST(the_table_is_fantins), TEST(solve_agrees_with_bouton),
      TEST(the_keys_work_during_a_long_table),
      TEST(an_overrun_gives_an_error_and_no_other_move),
      TEST(the_wrong_speed_gives_errors_and_no_move),
      TEST(the_board_never_obeys_its_own_echo),
      TEST(an_echo_that_begins_in_mid_reply_dies_out),
      TEST(pasted_lines_run_even_if_they_repeat_a_reply))
