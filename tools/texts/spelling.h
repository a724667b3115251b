// Turns a language file's UTF-8 into the letters that a display can show.
#pragma once

// `out` needs twice the room of `text`. With `can_draw`, an accented letter or
// an arrow gets a code of the pixel font; otherwise it is folded, as that
// language does on a typewriter. Returns nullptr, or the first letter that
// cannot be shown.
[[nodiscard]] const char *spell(char *out, const char *text,
                                const char *language, bool can_draw);

// Prints, as C, the pixel font's letters for the codes that spell() has given
// out.
void spelling_print_accents(void);
