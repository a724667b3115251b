// Goes through menu.def. Define ITEM(NAME, is_there, icon...) first, and any of
// the four kinds that are to be told apart from it. All five are undefined
// afterwards.
#ifndef ACTION
#define ACTION(NAME, name, ...) ITEM(NAME, __VA_ARGS__)
#endif
#ifndef OPENS
#define OPENS(NAME, name, ...) ITEM(NAME, __VA_ARGS__)
#endif
#ifndef SETTING
#define SETTING(NAME, which, texts, ...) ITEM(NAME, __VA_ARGS__)
#endif
#ifndef CHOICE
#define CHOICE(NAME, name, texts, ...) ITEM(NAME, __VA_ARGS__)
#endif

#include DEF_FILE(menu)

#undef ITEM
#undef ACTION
#undef OPENS
#undef SETTING
#undef CHOICE
