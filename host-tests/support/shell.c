#include "support/shell.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

struct outcome shell(const char *format, ...)
{
    static char *output;
    static size_t capacity;
    char command[2048] = "exec 2>&1; ";
    constexpr int PREFIX = sizeof "exec 2>&1; " - 1;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + PREFIX, sizeof command - PREFIX, format, arguments);
    va_end(arguments);

    FILE *pipe = popen(command, "r");
    if (pipe == nullptr) {
        err(EXIT_FAILURE, "cannot run %s", command);
    }
    int has_output = getdelim(&output, &capacity, '\0', pipe) > 0;
    int status = pclose(pipe);
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                            has_output ? output : ""};
}
