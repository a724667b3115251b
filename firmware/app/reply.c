#include "app/reply.h"

#include "app/app.h"
#include "app/line.h"
#include "game/listing.h"

_Static_assert((int)LISTING_PIECE_MAX <= (int)PIECE_MAX, "a piece must fit");

// An array of its own, so that the sanitizers see a piece that is too long.
static char piece_text[PIECE_MAX];

static struct {
    uint8_t length;
    uint8_t sent;
    const ROM char *long_line; // follows piece_text
    bool has_sent_return;
} piece;

static struct {
    reply_pieces pieces;
    uint8_t next_piece;
    bool game;
    bool ok;
    uint8_t trouble;
} owed;

// How much of the session has been reported.
static uint8_t told_edition;
static uint8_t told_moves;

static void pass_to_new_edition(void)
{
    told_edition = session_now()->edition;
    told_moves = session_now()->first_new_move;
}

void reply_reset(void)
{
    piece.length = piece.sent = 0;
    piece.has_sent_return = false;
    owed.pieces = NULL;
    owed.game = owed.ok = false;
    owed.trouble = TROUBLE_NONE;
    pass_to_new_edition();
    reply_say_line(ROM_TEXT("Fiammiferi " VERSION "; type help"));
}

bool reply_has_byte(void)
{
    return piece.sent < piece.length || piece.long_line != ROM_NULL;
}

char reply_take_byte(void)
{
    bool is_in_text = piece.sent < piece.length;
    char letter = is_in_text ? piece_text[piece.sent] : *piece.long_line;
    if (letter == '\n' || letter == '\0') {
        piece.has_sent_return = !piece.has_sent_return;
        if (piece.has_sent_return) {
            return '\r';
        }
    }
    if (!is_in_text) {
        if (*piece.long_line++ == '\0') {
            piece.long_line = ROM_NULL;
        }
    } else if (++piece.sent == piece.length) {
        piece.sent = piece.length = 0;
    }
    return letter == '\0' ? '\n' : letter;
}

void reply_say(const ROM char *pattern, uint16_t value)
{
    char *end = text_fill(piece_text + piece.length, pattern, value);
    piece.length = (uint8_t)(end - piece_text);
}

const ROM char *reply_say_word(const ROM char *text)
{
    while (!line_ends_word(*text)) {
        piece_text[piece.length++] = *text++;
    }
    return text + 1;
}

void reply_say_piles(const struct position *position)
{
    reply_say(ROM_TEXT("piles"), 0);
    for (uint8_t pile = 0; pile < position->piles; pile++) {
        reply_say(ROM_TEXT(" #"), position->matches[pile]);
    }
}

void reply_say_move(const ROM char *lead_in, struct move move)
{
    reply_say(lead_in, 0);
    reply_say(ROM_TEXT(" #"), move.pile + 1U);
    reply_say(ROM_TEXT(" #\n"), move.count);
}

void reply_say_line(const ROM char *text)
{
    piece.long_line = text;
}

bool reply_write(char *(*writer)(char *out))
{
    char *end = writer(piece_text + piece.length);
    if (end != NULL) {
        piece.length = (uint8_t)(end - piece_text);
    }
    return end != NULL;
}

void reply_finish(void)
{
    owed.ok = true;
}

void reply_finish_after(reply_pieces pieces)
{
    owed.pieces = pieces;
    owed.next_piece = 0;
    reply_finish();
}

void reply_finish_with_game(uint8_t own_moves)
{
    if (told_edition != session_now()->edition) {
        pass_to_new_edition();
    }
    told_moves += own_moves;
    owed.game = true;
    reply_finish();
}

void reply_warn(uint8_t trouble)
{
    owed.trouble = trouble;
}

// "you take", "machine takes", "player 1 takes".
static void say_actor(uint8_t actor, const ROM char *verb)
{
    if (actor == ACTOR_YOU) {
        reply_say(ROM_TEXT("you"), 0);
    } else if (actor == ACTOR_MACHINE) {
        reply_say(ROM_TEXT("machine"), 0);
    } else {
        reply_say(ROM_TEXT("player #"), player_number(actor));
    }
    reply_say(verb, 0);
    if (actor != ACTOR_YOU) {
        reply_say(ROM_TEXT("s"), 0);
    }
}

static void tell_move(void)
{
    struct move move = history_move(&saved.game.history, told_moves);
    say_actor(session_actor(told_moves++), ROM_TEXT(" take"));
    reply_say_move(ROM_TEXT(""), move);
}

static void tell_game(void)
{
    const struct session *now = session_now();
    reply_say_piles(&now->position);
    reply_say(ROM_TEXT("\n"), 0);
    uint8_t lead = session_lead();
    if (now->is_over) {
        say_actor(lead, ROM_TEXT(" win"));
        reply_say(ROM_TEXT("\n"), 0);
        return;
    }
    reply_say(lead == ACTOR_YOU ? ROM_TEXT("your turn\n")
                                : ROM_TEXT("player #'s turn\n"),
              player_number(lead));
    if (saved.settings[SETTING_TUTOR]) {
        reply_say_line(session_is_winning(&now->position)
                           ? ROM_TEXT("tutor V")
                           : ROM_TEXT("tutor P"));
    }
}

static const ROM char *cause_of(uint8_t trouble)
{
    switch (trouble) {
    case TROUBLE_NO_BACKPACK:
        return ROM_TEXT("no LCD backpack answers on I2C");
    case TROUBLE_NOT_AN_LCD:
        return ROM_TEXT("no LCD backpack answers on I2C, only another device");
    case TROUBLE_BUS_STUCK:
        return ROM_TEXT("I2C SDA or SCL is held low");
    case TROUBLE_NEWER_SAVE:
        return ROM_TEXT("the save is from a newer version; nothing is saved "
                        "until stats reset yes erases it");
    default:
        return ROM_TEXT("battery low");
    }
}

static void tell_trouble(void)
{
    reply_say(ROM_TEXT("warning: "), 0);
    reply_say_line(cause_of(owed.trouble));
    owed.trouble = TROUBLE_NONE;
}

static bool has_news(void)
{
    return told_edition != session_now()->edition ||
           told_moves != saved.game.history.length;
}

bool reply_is_idle(void)
{
    return !reply_has_byte() && !owed.ok && !owed.game && !has_news() &&
           owed.trouble == TROUBLE_NONE;
}

bool reply_step(void)
{
    if (reply_has_byte() || reply_is_idle()) {
        return false;
    }
    if (owed.pieces != NULL) {
        if (!owed.pieces(owed.next_piece++)) {
            owed.pieces = NULL;
        }
    } else if (owed.ok && !owed.game) {
        owed.ok = false;
        reply_say_line(ROM_TEXT("ok"));
    } else if (told_edition != session_now()->edition) {
        pass_to_new_edition();
        reply_say_line(session_now()->was_undone ? ROM_TEXT("undone")
                                                 : ROM_TEXT("new game"));
        owed.game = true;
    } else if (has_news()) {
        tell_move();
        owed.game = true;
    } else if (owed.game) {
        tell_game();
        owed.game = false;
    } else {
        tell_trouble();
    }
    return true;
}
