#include <stdlib.h>

#include "simulator/chance.h"
#include "support/shell.h"
#include "unit/native.h"

#define SEND(literal) send_bytes(literal, sizeof(literal) - 1)

static void a_game_is_played_as_the_design_says(void **)
{
    assert_string_equal(ask("show"), "piles 3 3 3\nyour turn\nok\n");
    assert_string_equal(ask("solve 3 2 2"), "V 1 3\nok\n");
    assert_string_equal(ask("solve 1 0 1 1"), "P 1 1\nok\n");
    ask("new 3 5 3");
    assert_string_equal(ask("take 2 1"),
                        "machine takes 2 4\npiles 3 0 3\nyour turn\nok\n");
    assert_string_equal(ask("take 1 3"),
                        "machine takes 3 2\npiles 0 0 1\nyour turn\nok\n");
    assert_string_equal(ask("take 3 1"), "piles 0 0 0\nmachine wins\nok\n");
    assert_string_equal(
        ask("review"),
        "turn 1, piles 3 5 3: the win was take 2 5\nLeave twins: 3 3\nok\n");
}

static void table_is_fantins_and_help_lists_everything(void **)
{
    assert_string_equal(
        ask("table"),
        shell("cat host-tests/unit/table-333.txt; echo ok").output);
    assert_contains(ask("help"), "\ntake PILE COUNT\n");
    assert_contains(ask("help"), "games: fiammiferi marienbad ");
    assert_contains(ask("help take"), "\ntake PILE COUNT\n");
}

static void settings_are_read_back(void **)
{
    assert_string_equal(ask("settings"),
                        "game fiammiferi\nrules misere\nlevel 5\nfirst fair\n"
                        "players 1\ntutor off\nsound on\nlanguage en\nok\n");
    ask("game race110");
    ask("level auto");
    assert_contains(ask("settings"),
                    "game race110\nrules normal, takes 1-10\nlevel auto\n");
}

static void untidy_input_means_the_same(void **)
{
    static const char *const lines[] = {"solve 1 2 4\r",
                                        "solve 1 2 4\r\n",
                                        "\n\r\n  SOLVE \t1   2 4  \n",
                                        "Solve 1,2,4\n",
                                        "solve 1, 2 ,4,\n",
                                        "solve 1-2-4\n",
                                        "solve 1 - 2 - 4\n",
                                        "solve 01 002 4\n",
                                        "\b\x7Fsolx\bve 1 2 5\x7F"
                                        "4\n",
                                        "solve 1  \b2 \b 4\n",
                                        "solve 1\x01\b 2 4\n",
                                        "solve 1 2 4ù€\b\b\n",
                                        "solve 1 2 4\xB0\b\n", // Latin-1

                                        "\xEF\xBB\xBFsolve 1\xC2\xA0"
                                        "2\xE2\x80\x93"
                                        "4\n",
                                        "solve                                 "
                                        "                            1 2 4\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(send_bytes(lines[i], strlen(lines[i])),
                            "V 3 1\nok\n");
    }
    assert_contains(ask("rules misère 3"), "ok\n");
    assert_string_equal(SEND("\r\n \n\t\n"), "");
}

static void an_error_names_its_cause_and_changes_nothing(void **)
{
    static const char *const cases[][2] = {
        {"dance", "unknown command"},
        {"takes 1 1", "unknown command"},
        {"%s%n", "unknown command"},
        {"take", "usage: take PILE COUNT"},
        {"take 1", "usage"},
        {"take 1 1 1", "usage"},
        {"take 1 -1", "usage"},
        {"take -1 1", "usage"},
        {"take 1 1-", "usage"},
        {"take 1 1x", "usage"},
        {"take 1.1", "usage"},
        {"take 0 1", "no such pile; they are 1 to 3"},
        {"take 4 1", "no such pile"},
        {"take 1 0", "take at least 1"},
        {"take 1 4", "not that many"},
        {"take 1 257", "too large"},
        {"take 65537 1", "too large"},
        {"take 1 4294967297", "too large"},
        {"take 1 0000000000000000000000000000000000000001", "longer than 40"},
        {"take 1 \x1B[A1", "not text"},
        {"take 1 1\xC3\xA9", "not text"},
        {"\x93take 1 1", "not text"},
        {"take 1 \xFE"
         "1",
         "input was lost"},
        {"take 1 1\xFE\b", "input was lost"},
        {"take 1 1\xFF", "input was lost"},
        {"new 1 1 1 1 1 1 1", "at most"},
        {"new 10 1", "several piles holds up to 9"},
        {"new 10", "a pile holds up to 9"},
        {"new 0 0", "no move"},
        {"new 3,,3", "usage"},
        {"solve", "usage"},
        {"solve 0", "no move"},
        {"solve 3 33", "up to 9"},
        {"game", "usage: game NAME"},
        {"game chess", "no such game"},
        {"game marienbad now", "usage"},
        {"rules", "usage: rules misere|normal [TAKES]"},
        {"rules normal four", "usage"},
        {"level 6", "usage: level 1|2|3|4|5|auto"},
        {"level 1 2", "usage"},
        {"show me", "usage"},
        {"rules misere 0", "takes are 1 to 15"},
        {"rules misere 16", "takes are 1 to 15"},
        {"rules misere 5-2", "takes are 1 to 15"},
        {"rules misere 1,x", "usage"},
        {"rules misere 4-6", "no move is possible"},
        {"erase", "usage"},
        {"stats all", "usage"},
        {"stats reset", "sure?"},
        {"undo", "nothing to undo"},
        {"review", "a lost game"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct saved before = saved;
        const char *reply = ask("%s", cases[i][0]);
        assert_contains(reply, cases[i][1]);
        assert_memory_equal(reply, "error: ", 7);
        assert_string_equal(strchr(reply, '\n'), "\n");
        assert_memory_equal(&saved, &before, sizeof saved);
    }
}

static void takes_are_read_as_people_type_them(void **)
{
    static const char *const cases[][2] = {
        {"3", "1-3"},       {"1-3", "1-3"},           {"1 - 3", "1-3"},
        {"1, 2, 3", "1-3"}, {"1 2 3", "1-3"},         {"2-5", "2-5"},
        {"4,3,1", "1,3,4"}, {"1,3-5,15", "1,3-5,15"}, {"15", "1-15"},
        {"3-3", "3"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(ask("rules normal %s", cases[i][0]), "ok\n");
        const char *takes =
            strstr(ask("settings"), "takes ") + strlen("takes ");
        assert_int_equal(strcspn(takes, "\n"), strlen(cases[i][1]));
        assert_memory_equal(takes, cases[i][1], strlen(cases[i][1]));
    }
}

static void errors_follow_the_present_game(void **)
{
    ask("game test134");
    assert_string_equal(ask("take 3 2"), "error: a move takes 1,3,4\n");
    ask("game twentyone");
    assert_string_equal(ask("take 1 4"), "error: a move takes 1-3\n");
    assert_contains(ask("rules normal"), "needs a limit");
    assert_contains(ask("rules normal 3"), "ok\n");
    assert_contains(ask("new 119"), "piles 119\n");
    assert_contains(ask("solve 120"), "a pile holds up to 119");
    ask("game testdown");
    assert_string_equal(ask("take 1 3"),
                        "error: a move takes 1,2,4,5,7,8,10,11,13,14\n");
    assert_contains(ask("new 4 4"), "ok\n");
    play_out(true);
    assert_contains(ask("take 1 1"), "the game is over");
    assert_contains(ask("hint"), "the game is over");
    assert_contains(ask("review"), "a lost game");
}

static void moves_on_the_keys_are_reported(void **)
{
    ask("new 3 5 3");
    press("RS");
    assert_string_equal(
        hear(), "you take 2 1\nmachine takes 2 4\npiles 3 0 3\nyour turn\n");
    press(".MDS");
    assert_string_equal(hear(), "undone\npiles 3 5 3\nyour turn\n");
    ask("players 2");
    press("MDDS S S");
    assert_string_equal(hear(),
                        "new game\nplayer 1 takes 1 1\nplayer 2 takes 1 1\n"
                        "piles 1 5 3\nplayer 1's turn\n");
}

static void reports_wait_for_the_reply_in_progress(void **)
{
    for (const char *byte = "table\n"; *byte != '\0'; byte++) {
        console_receive((uint8_t)*byte);
    }
    while (!console_has_byte()) {
        app_serve_console();
    }
    press("MDDDD R D S"); // another game, with another table
    assert_contains(hear(),
                    "233, V 033, 123\n333, V 033\nok\nnew game\nmachine takes");
}

static void troubles_are_named(void **)
{
    app_warn(WARNING_NO_BACKPACK);
    assert_string_equal(hear(), "warning: no LCD backpack answers on I2C\n");
    app_warn(WARNING_BUS_STUCK);
    assert_contains(hear(), "SDA");
    app_warn(WARNING_BATTERY_LOW);
    assert_string_equal(hear(), "warning: battery low\n");
    assert_contains(lcd(), "Battery low|");
}

// A line of "take 2 1" with bytes changed must play just what it now says.
static void a_damaged_line_never_makes_another_move(void **)
{
    uint64_t seed = 11;
    int moves = 0;
    ask("players 2");
    for (int round = 0; round < 30000; round++) {
        char line[] = "take  2  1 \n";
        for (int hits = chance_between(&seed, 1, 2); hits > 0; hits--) {
            char byte = (char)chance_next(&seed);
            line[chance_between(&seed, 0, 10)] =
                strchr("\r\n\b\x7F\xFF", byte) ? 0 : byte;
        }
        const char *reply = send_bytes(line, sizeof line - 1);
        if (saved.game.history.length == 0) {
            assert_memory_equal(reply, "error: ", 7);
            continue;
        }
        struct move move = history_move(&saved.game.history, 0);
        const char *pile = strpbrk(line, "123456789");
        assert_int_equal(strlen(line), sizeof line - 1);
        assert_int_equal(move.pile + 1, *pile - '0');
        assert_int_equal(move.count, *strpbrk(pile + 1, "123456789") - '0');
        ask("new");
        moves++;
    }
    assert_true(moves > 100);
}

static void cr_nul_ends_a_line(void **)
{
    assert_string_equal(SEND("solve 1\r\0\r\0solve 2\r\0"),
                        "P 1 1\nok\nV 1 1\nok\n");
}

// Each row of the table, asked back as it is printed.
static void a_row_of_the_table_never_gets_the_other_verdict(void **)
{
    static const char *const starts[] = {"3 3 3", "9 9", "1 1 9", "2 4 5 6",
                                         "119"};
    ask("rules misere 3");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        ask("new %s", starts[i]);
        char *table = strdup(ask("table"));
        for (char *row = strtok(table, "\n"); strchr(row, ',') != nullptr;
             row = strtok(nullptr, "\n")) {
            int digits = (int)strcspn(row, ",");
            const char *reply = ask("solve %.*s", digits, row);
            if (reply[0] != row[digits + 2]) {
                assert_contains(reply, "error: ambiguous");
                assert_true(row[0] != '0' && atoi(row) <= MAX_LONE_PILE);
            }
        }
        free(table);
    }
    ask("new 3 3 3");
    assert_string_equal(ask("solve 111"),
                        "error: ambiguous; space the piles, or type 111,\n");
    assert_string_equal(ask("solve 111,"), "V 1 2\nok\n");
    assert_contains(ask("solve 21"), "P 1 ");
    assert_contains(ask("new 123"), "piles ");
    assert_int_equal(session_now()->position.piles, 3);
}

static void an_echo_is_dropped_and_a_repeated_line_is_not(void **)
{
    ask("players 2");
    wait_beats(BEATS(1000));
    const char *reply = ask("hint");
    assert_string_equal(reply, "take 1 3\nok\n");
    for (const char *byte = "take 1 3\r\nok\r\n"; *byte != '\0'; byte++) {
        console_receive((uint8_t)*byte);
    }
    assert_string_equal(hear(), "");
    ask("hint");
    assert_contains(ask("take 1 3"), "piles 0 3 3\n");
}

static void a_full_queue_gives_an_error(void **)
{
    for (int byte = 0; byte < 70; byte++) {
        console_receive(byte < 69 ? ' ' : '\n');
    }
    assert_string_equal(hear(), "error: input was lost; send it again\n");
}

static void a_long_reply_keeps_the_display_lit(void **)
{
    ask("new 9 9 9");
    for (const char *byte = "table\n"; *byte != '\0'; byte++) {
        console_receive((uint8_t)*byte);
    }
    int beats = 0;
    for (; console_is_busy(); beats++) {
        if (!app_serve_console() && console_has_byte()) {
            console_take_byte();
        }
        wait_beats(1);
    }
    assert_true(beats > IDLE_BEATS_TO_DARK);
    assert_int_equal(look().screen, SCREEN_PLAY);
}

SUITE(console, TEST(a_game_is_played_as_the_design_says),
      TEST(table_is_fantins_and_help_lists_everything),
      TEST(settings_are_read_back), TEST(untidy_input_means_the_same),
      TEST(an_error_names_its_cause_and_changes_nothing),
      TEST(takes_are_read_as_people_type_them),
      TEST(errors_follow_the_present_game),
      TEST(moves_on_the_keys_are_reported),
      TEST(reports_wait_for_the_reply_in_progress), TEST(troubles_are_named),
      TEST(a_damaged_line_never_makes_another_move), TEST(cr_nul_ends_a_line),
      TEST(a_row_of_the_table_never_gets_the_other_verdict),
      TEST(an_echo_is_dropped_and_a_repeated_line_is_not),
      TEST(a_full_queue_gives_an_error),
      TEST(a_long_reply_keeps_the_display_lit))
