// fiammiferi-table: prints the V/P table of any game.
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver/notation.h"
#include "solver/report.h"

enum { EXIT_USAGE = 2, MAX_ROWS = 10000000, OUTPUT_BLOCK = 1 << 16 };

static const char help[] =
    "Usage: fiammiferi-table [OPTION]... PILE...\n"
    "Print the win/lose table of the matchstick game with these piles.\n"
    "\n"
    "  -e, --ending misere|normal  who makes the last move loses (default) or "
    "wins\n"
    "  -t, --takes LIST            what a move may take: any (default), 1-3, "
    "1,3,4\n"
    "  -c, --csv                   one CSV record a position, with the move to "
    "play\n"
    "  -p, --only-p                only the P rows: the positions to leave\n"
    "  -h, --help                  show this help\n"
    "  -V, --version               show the version\n"
    "\n"
    "Each row is a sorted position and its verdict for the player to move.\n"
    "V (winning) lists the P positions within reach; P (losing) lists every\n"
    "position within reach. With piles above 9, dashes separate the piles.\n"
    "\n"
    "Limits: 16 piles, 255 matches in a pile, 10,000,000 rows.\n"
    "\n"
    "Examples:\n"
    "  fiammiferi-table 3 3 3\n"
    "  fiammiferi-table --ending normal --takes 1-10 110\n";

struct request {
    struct position start;
    struct rules rules;
    struct report_form form;
};

static void require(enum problem problem, const char *argument)
{
    if (problem != PROBLEM_NONE) {
        errx(EXIT_USAGE, "'%s': %s", argument, problem_text(problem));
    }
}

static void say_and_exit(const char *text)
{
    if (fputs(text, stdout) < 0 || fflush(stdout) != 0) {
        err(EXIT_FAILURE, "cannot write to standard output");
    }
    exit(EXIT_SUCCESS);
}

static void read_arguments(int argc, char **argv, struct request *request)
{
    static const struct option options[] = {
        {"ending", required_argument, nullptr, 'e'},
        {"takes", required_argument, nullptr, 't'},
        {"csv", no_argument, nullptr, 'c'},
        {"only-p", no_argument, nullptr, 'p'},
        {"help", no_argument, nullptr, 'h'},
        {"version", no_argument, nullptr, 'V'},
        {nullptr, 0, nullptr, 0},
    };
    int option;
    while ((option = getopt_long(argc, argv, "e:t:cphV", options, nullptr)) !=
           -1) {
        switch (option) {
        case 'e':
            require(notation_read_ending(optarg, &request->rules), optarg);
            break;
        case 't':
            require(notation_read_takes(optarg, &request->rules), optarg);
            break;
        case 'c':
            request->form.is_csv = true;
            break;
        case 'p':
            request->form.has_only_p = true;
            break;
        case 'h':
            say_and_exit(help);
            break;
        case 'V':
            say_and_exit("fiammiferi-table " VERSION "\n");
            break;
        default:
            errx(EXIT_USAGE, "--help lists the options; piles are from 0");
        }
    }
    for (; optind < argc; optind++) {
        require(notation_read_piles(argv[optind], &request->start),
                argv[optind]);
    }
    enum problem problem = solver_check(&request->start, MAX_ROWS);
    if (problem == PROBLEM_TOO_MANY_ROWS) {
        errx(EXIT_USAGE,
             "that table has %.15g rows, and the limit is %d; see --help",
             solver_count_rows(&request->start), MAX_ROWS);
    }
    if (problem != PROBLEM_NONE) {
        errx(EXIT_USAGE, "%s; see --help", problem_text(problem));
    }
}

static void write_out(const char *text, const char *end)
{
    size_t size = (size_t)(end - text);
    if (fwrite(text, 1, size, stdout) != size) {
        err(EXIT_FAILURE, "cannot write the table");
    }
}

static void print_report(void)
{
    static char block[OUTPUT_BLOCK + REPORT_LINE_MAX];
    char *end = report_write_header(block);
    for (char *next; (next = report_write_row(end)) != nullptr;) {
        end = next;
        if (end - block >= OUTPUT_BLOCK) {
            write_out(block, end);
            end = block;
        }
    }
    write_out(block, end);
}

int main(int argc, char **argv)
{
    struct request request = {};
    rules_init(&request.rules, ENDING_MISERE, MAX_TAKE);
    read_arguments(argc, argv, &request);

    struct solution *solution = solver_begin(&request.start, &request.rules);
    if (solution == nullptr ||
        (request.form.is_csv &&
         !solver_weigh_moves(solution, solution->row_count))) {
        err(EXIT_FAILURE, "%s", problem_text(PROBLEM_NO_MEMORY));
    }
    solver_classify(solution, solution->row_count);
    report_begin(solution, request.form);
    print_report();
    solver_free(solution);
    if (fflush(stdout) != 0) {
        err(EXIT_FAILURE, "cannot write the table");
    }
    return EXIT_SUCCESS;
}
