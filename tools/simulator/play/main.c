// fiammiferi-play: a board's real image in the simulator.
#include <err.h>
#include <getopt.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "simulator/play/play.h"

enum { EXIT_USAGE = 2, START_UP_MS = 200 };

static const char help[] =
    "Usage: fiammiferi-play [OPTION]...\n"
    "Play the matchstick game on a simulated board.\n"
    "\n"
    "  -b, --board NAME   the board to simulate (default uno-keypad)\n"
    "  -c, --console      join its serial console to standard input and "
    "output\n"
    "  -e, --eeprom FILE  keep its EEPROM in FILE, and not in\n"
    "                     ~/.local/state/fiammiferi/NAME.eeprom\n"
    "  -n, --no-save      start with a blank EEPROM, and keep nothing\n"
    "  -i, --image FILE   run this .hex, and not the board's own\n"
    "  -h, --help         show this help\n"
    "  -V, --version      show the version\n"
    "\n"
    "Keys: the arrows, Enter for SELECT, m for the menu, p to switch off and "
    "on,\n"
    "and q to quit. On the console, Ctrl-D ends the input.\n";

struct request {
    const struct board *board;
    const char *eeprom;
    const char *image;
    bool wants_console;
    bool keeps_nothing;
};

volatile sig_atomic_t play_must_quit;

void flush_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        err(EXIT_FAILURE, "cannot write to standard output");
    }
}

static void list_boards(FILE *out)
{
    fputs("Boards:", out);
    FOR_EACH_BOARD (board) {
        fprintf(out, " %s", board->name);
    }
    fputc('\n', out);
}

static void read_arguments(int argc, char **argv, struct request *request)
{
    static const struct option options[] = {
        {"board", required_argument, nullptr, 'b'},
        {"console", no_argument, nullptr, 'c'},
        {"eeprom", required_argument, nullptr, 'e'},
        {"no-save", no_argument, nullptr, 'n'},
        {"image", required_argument, nullptr, 'i'},
        {"help", no_argument, nullptr, 'h'},
        {"version", no_argument, nullptr, 'V'},
        {nullptr, 0, nullptr, 0},
    };
    const char *name = "uno-keypad";
    int option;
    while ((option = getopt_long(argc, argv, "b:ce:ni:hV", options, nullptr)) !=
           -1) {
        switch (option) {
        case 'b':
            name = optarg;
            break;
        case 'c':
            request->wants_console = true;
            break;
        case 'e':
            request->eeprom = optarg;
            break;
        case 'n':
            request->keeps_nothing = true;
            break;
        case 'i':
            request->image = optarg;
            break;
        case 'h':
            fputs(help, stdout);
            list_boards(stdout);
            flush_output();
            exit(EXIT_SUCCESS);
        case 'V':
            puts("fiammiferi-play " VERSION);
            flush_output();
            exit(EXIT_SUCCESS);
        default:
            errx(EXIT_USAGE, "--help lists the options");
        }
    }
    if (optind < argc) {
        errx(EXIT_USAGE, "'%s': a board is chosen with --board", argv[optind]);
    }
    if (request->keeps_nothing && request->eeprom != nullptr) {
        errx(EXIT_USAGE, "--no-save and --eeprom contradict each other");
    }
    request->board = board_find(name);
    if (request->board == nullptr) {
        warnx("there is no board '%s'", name);
        list_boards(stderr);
        exit(EXIT_USAGE);
    }
    if (request->wants_console && !board_has(request->board, ROLE_CONSOLE_RX)) {
        errx(EXIT_USAGE, "%s has no console", name);
    }
}

// Beside the program in a build folder, or in ../share once installed.
static void load_own_image(struct rig *rig)
{
    static const char *const places[] = {".", "../share/fiammiferi"};
    const char *name = rig->board->name;
    char *program = realpath("/proc/self/exe", nullptr);
    const char *folder = program != nullptr ? dirname(program) : ".";
    bool is_loaded = false;
    for (size_t i = 0; i < sizeof places / sizeof *places && !is_loaded; i++) {
        char *path;
        if (asprintf(&path, "%s/%s/%s/fiammiferi.hex", folder, places[i],
                     name) > 0) {
            is_loaded = rig_load(rig, path) == 0;
            free(path);
        }
    }
    free(program);
    if (!is_loaded) {
        errx(EXIT_FAILURE, "no image for %s: run make BOARD=%s", name, name);
    }
}

static void on_signal(int number)
{
    (void)number;
    play_must_quit = true;
}

static void quit_gently_on_signals(void)
{
    struct sigaction action = {.sa_handler = on_signal};
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    sigaction(SIGHUP, &action, nullptr);
    signal(SIGPIPE, SIG_IGN); // the write fails, and says so
    signal(SIGXFSZ, SIG_IGN);
}

int main(int argc, char **argv)
{
    struct request request = {};
    read_arguments(argc, argv, &request);
    if (!request.wants_console &&
        !(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))) {
        errx(EXIT_USAGE,
             "playing needs a terminal; --console works without one");
    }

    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        err(EXIT_FAILURE, "cannot get a seed");
    }
    struct rig *rig = rig_create(request.board, seed);
    if (request.image == nullptr) {
        load_own_image(rig);
    } else if (rig_load(rig, request.image) != 0) {
        errx(EXIT_FAILURE, "%s is not a readable .hex image for %s",
             request.image, request.board->name);
    }
    if (request.eeprom == nullptr && !request.keeps_nothing) {
        request.eeprom = eeprom_file_default(request.board->name);
    }
    struct eeprom_file file = {.path = request.eeprom};
    bool is_new = request.keeps_nothing || !eeprom_file_open(&file, rig);

    quit_gently_on_signals();
    rig_power_on(rig);
    rig_run(rig, MS(START_UP_MS));
    if (is_new && board_has(rig->board, ROLE_KEY_LADDER)) {
        rig_keys_set_up(rig);
    }
    eeprom_file_finish(&file, rig); // fails now, and not after a game

    (request.wants_console ? play_on_console : play_in_terminal)(rig, &file);
    eeprom_file_finish(&file, rig);
    if (rig->fault[0] != '\0') {
        errx(EXIT_FAILURE, "a real board would have failed %s", rig->fault);
    }
    rig_destroy(rig);
    return EXIT_SUCCESS;
}
