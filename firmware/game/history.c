#include "history.h"

const uint8_t *history_add(struct history *history, struct move move)
{
    uint8_t index = history->length++;
    bool is_lone_pile = history->start.piles == 1;
    uint8_t *byte = &history->moves[is_lone_pile ? index / 2 : index];
    if (is_lone_pile && index % 2 == 1) {
        *byte = (uint8_t)(move.count << 4 | (*byte & 0x0F));
    } else {
        *byte = (uint8_t)(move.pile << 4 | move.count);
    }
    return byte;
}

struct move history_move(const struct history *history, uint8_t index)
{
    if (history->start.piles > 1) {
        uint8_t packed = history->moves[index];
        return (struct move){packed >> 4, packed & 0x0F};
    }
    uint8_t pair = history->moves[index / 2];
    return (struct move){0, index % 2 == 0 ? pair & 0x0F : pair >> 4};
}

bool history_replay(const struct history *history, const struct rules *rules,
                    struct position *position)
{
    // Every legal move takes a match, so this cannot run past `moves`.
    *position = history->start;
    for (uint8_t index = 0; index < history->length; index++) {
        struct move move = history_move(history, index);
        if (!position_allows(position, rules, move)) {
            return false;
        }
        position_play(position, move);
    }
    return true;
}
