// A file of firmware/view/languages/. A line is a name and its text;
// `name@part` is the text for boards with that part, and lines from # on are
// comments.
#pragma once

enum { MOST_ENTRIES = 512, LONGEST_ENTRY = 200 };

struct language_file {
    char path[256];
    struct entry {
        char *name;
        char *part; // nullptr if it is for every board
        char *text;
        int line;
        bool is_known;
    } entries[MOST_ENTRIES];
    int count;
};

// Any fault ends the program.
void language_file_read(struct language_file *file, const char *folder,
                        const char *code);

// The entry of this name for these parts, or else the first for every board;
// nullptr if there is none.
const struct entry *language_file_find(struct language_file *file,
                                       const char *name, char **parts);

// Refuses an entry that language_file_find() was never asked for.
void language_file_check_names(const struct language_file *file);

bool parts_include(char **parts, const char *part);
