// Goes through lessons.def. First define the kinds of line that matter; all
// five are undefined afterwards.
#include "../base/compiler.h"

#ifndef LESSON
#define LESSON(...)
#endif
#ifndef PAGE
#define PAGE(...)
#endif
#ifndef AGAIN
#define AGAIN(...)
#endif
#ifndef ASK
#define ASK(...)
#endif
#ifndef WORKED
#define WORKED(...)
#endif

#include DEF_FILE(../lessons)

#undef LESSON
#undef PAGE
#undef AGAIN
#undef ASK
#undef WORKED
