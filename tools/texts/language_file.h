// A file of firmware/view/languages/. A line is a name and its text;
// `name@tag` is the text for boards with that tag, and a line that begins with
// # is a comment.
#pragma once

enum { MOST_ENTRIES = 512, LONGEST_ENTRY = 200 };

struct language_file {
    const char *code;
    char path[256];
    struct entry {
        char *name;
        char *tag; // nullptr if it is for every board
        char *text;
        int line;
        bool is_known;
    } entries[MOST_ENTRIES];
    int count;
};

// Any fault ends the program. `known_tags` are parted by blanks.
void language_file_read(struct language_file *file, const char *folder,
                        const char *code, const char *known_tags);

// The last entry of this name with one of these tags, or else the one for every
// board; nullptr if there is none.
const struct entry *language_file_find(struct language_file *file,
                                       const char *name, const char *tags);

// Refuses an entry that language_file_find() was never asked for.
void language_file_check_names(const struct language_file *file);

// Ends the program with a message about that entry.
[[noreturn, gnu::format(printf, 3, 4)]] void
language_file_refuse(const struct language_file *file,
                     const struct entry *entry, const char *format, ...);

bool has_word(const char *words, const char *word);
