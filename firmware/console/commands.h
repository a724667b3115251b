// The console's commands: docs/console.md describes them.
#pragma once

#include "line.h"

// Runs the line that line_add() has just finished with this status, and begins
// the reply.
void commands_run(enum line_status status);
