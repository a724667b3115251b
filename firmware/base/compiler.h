// The Arduino IDE compiles these sources with flags of its own, so what the
// firmware needs from a compiler is asked for here, and not in the Makefile.
#pragma once

// An enum of one byte. At the usual two, the image is 1.7 KB larger.
#define PACKED __attribute__((packed))

// `#include DEF_FILE(name)` reads name.def. The IDE copies no such file, so a
// sketch holds it as name.def.h.
#define QUOTED(text) #text
#if defined(ARDUINO) || defined(PLATFORMIO)
#define DEF_FILE(name) QUOTED(name.def.h)
#else
#define DEF_FILE(name) QUOTED(name.def)
#endif

// Keeps a function out of its callers. Unless a comment gives another reason,
// that saves 20 bytes or more: a large caller runs out of registers, and
// reaches its variables with longer instructions.
#define NOINLINE __attribute__((noinline))
