// What a reply in pieces must remember, since the keys may change the game
// meanwhile. Only one is ever in progress, so they share their RAM.
#pragma once

#include "../game/listing.h"
#include "../view/reason_text.h"

extern union long_reply {
    struct listing listing;
    struct reason_words words;
    uint8_t first_page;
} long_reply;
