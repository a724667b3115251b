#include "texts/language_file.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool parts_include(char **parts, const char *part)
{
    while (*parts != nullptr && strcmp(*parts, part) != 0) {
        parts++;
    }
    return *parts != nullptr;
}

static void add_entry(struct language_file *file, char *line, int number)
{
    static const char blanks[] = " \t\r\n", byte_order_mark[] = "\xEF\xBB\xBF";
    if (strncmp(line, byte_order_mark, 3) == 0) {
        line += 3;
    }
    for (char *end = strchr(line, '\0');
         end > line && strchr(blanks, end[-1]);) {
        *--end = '\0';
    }
    line += strspn(line, blanks);
    if (strlen(line) > LONGEST_ENTRY) {
        errx(EXIT_FAILURE, "%s:%d: the line is too long", file->path, number);
    }
    if (*line == '\0' || *line == '#') {
        return;
    }
    if (file->count == MOST_ENTRIES) {
        errx(EXIT_FAILURE, "%s: more than %d texts", file->path, MOST_ENTRIES);
    }
    char *text = strdup(line);
    char *part = strsep(&text, blanks);
    char *name = strsep(&part, "@");
    if (text == nullptr) {
        errx(EXIT_FAILURE, "%s:%d: %s has no text", file->path, number, name);
    }
    file->entries[file->count++] =
        (struct entry){name, part, text + strspn(text, blanks), number, false};
}

void language_file_read(struct language_file *file, const char *folder,
                        const char *code)
{
    snprintf(file->path, sizeof file->path, "%s/%s.txt", folder, code);
    FILE *in = fopen(file->path, "r");
    if (in == nullptr) {
        err(EXIT_FAILURE, "%s", file->path);
    }
    char *line = nullptr;
    size_t capacity;
    for (int number = 1; getline(&line, &capacity, in) >= 0; number++) {
        add_entry(file, line, number);
    }
    free(line);
    fclose(in);
}

const struct entry *language_file_find(struct language_file *file,
                                       const char *name, char **parts)
{
    const struct entry *found = nullptr;
    for (struct entry *it = file->entries; it < file->entries + file->count;
         it++) {
        if (strcmp(it->name, name) == 0) {
            it->is_known = true;
            if (it->part == nullptr ? found == nullptr
                                    : parts_include(parts, it->part)) {
                found = it;
            }
        }
    }
    return found;
}

void language_file_check_names(const struct language_file *file)
{
    for (const struct entry *it = file->entries;
         it < file->entries + file->count; it++) {
        // A maker may take a game out, and leave its title.
        if (!it->is_known && strncmp(it->name, "game.", 5) != 0) {
            errx(EXIT_FAILURE, "%s:%d: there is no text named %s", file->path,
                 it->line, it->name);
        }
    }
}
