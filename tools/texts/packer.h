// Packs texts by byte pairs, in the form that view/text.h describes.
#pragma once

// Texts go into the section that was begun last.
void packer_begin_section(void);
void packer_add(const char *text);
int packer_section_length(void);

// Packs all the texts, and prints them as C.
void packer_print(void);
