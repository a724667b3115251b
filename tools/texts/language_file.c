#include "texts/language_file.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool has_word(const char *words, const char *word)
{
    while (*words != '\0') {
        size_t length = strcspn(words, " ");
        if (length > 0 && length == strlen(word) &&
            strncmp(words, word, length) == 0) {
            return true;
        }
        words += length + (words[length] == ' ');
    }
    return false;
}

void language_file_refuse(const struct language_file *file,
                          const struct entry *entry, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%d: %s: ", file->path, entry->line, entry->name);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static void check_entry(const struct language_file *file,
                        const struct entry *entry, const char *known_tags)
{
    if (entry->tag != nullptr && !has_word(known_tags, entry->tag)) {
        language_file_refuse(file, entry,
                             "there is no tag '%s'; the tags are: %s",
                             entry->tag, known_tags);
    }
    for (const struct entry *it = file->entries; it < entry; it++) {
        bool has_same_tag = it->tag == nullptr || entry->tag == nullptr
                                ? it->tag == entry->tag
                                : strcmp(it->tag, entry->tag) == 0;
        if (has_same_tag && strcmp(it->name, entry->name) == 0) {
            language_file_refuse(file, entry, "line %d has this name already",
                                 it->line);
        }
    }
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
    char *tag = strsep(&text, blanks);
    char *name = strsep(&tag, "@");
    if (text == nullptr) {
        errx(EXIT_FAILURE, "%s:%d: %s has no text", file->path, number, name);
    }
    file->entries[file->count++] =
        (struct entry){name, tag, text + strspn(text, blanks), number, false};
}

void language_file_read(struct language_file *file, const char *folder,
                        const char *code, const char *known_tags)
{
    file->code = code;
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
    for (int i = 0; i < file->count; i++) {
        check_entry(file, &file->entries[i], known_tags);
    }
}

const struct entry *language_file_find(struct language_file *file,
                                       const char *name, const char *tags)
{
    const struct entry *found = nullptr;
    for (struct entry *it = file->entries; it < file->entries + file->count;
         it++) {
        if (strcmp(it->name, name) == 0) {
            it->is_known = true;
            if (it->tag == nullptr ? found == nullptr
                                   : has_word(tags, it->tag)) {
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
        if (!it->is_known) {
            language_file_refuse(file, it,
                                 strncmp(it->name, "game.", 5) == 0
                                     ? "games.def has no such game"
                                     : "there is no text of this name");
        }
    }
}
