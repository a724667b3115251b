// The truth about the game, worked out with none of the product's code.
#pragma once

enum { ORACLE_PILES = 5, TAKES_ANY = 0xFFFE, TAKES_1_TO_3 = 0x000E };

struct heap {
    int piles[ORACLE_PILES]; // up to 9 each, or the first alone up to 127
};

struct variant {
    unsigned takes; // bit n: a move may take n
    bool is_misere;
};

struct take {
    int pile;
    int count;
};

constexpr int MOST_TAKES = ORACLE_PILES * 15;

// Bouton's theorem (1901), for games where a move may take any number.
bool bouton_wins(struct heap heap, bool is_misere);

// Returns how many there are.
int oracle_takes(struct heap heap, struct variant variant,
                 struct take takes[MOST_TAKES]);
struct heap oracle_after(struct heap heap, struct take take);
bool oracle_is_legal(struct heap heap, struct variant variant,
                     struct take take);
bool oracle_is_over(struct heap heap, struct variant variant);

// By searching every line of play, on unsorted piles.
bool oracle_wins(struct heap heap, struct variant variant);

// Moves left when the winner hurries and the loser does not.
int oracle_length(struct heap heap, struct variant variant);

// The machine's chance against the model player, who is to move. The machine
// defends as well as is possible.
double oracle_chance(struct heap heap, struct variant variant);

// The first move that wins, or that loses. The count is 0 if there is none.
struct take oracle_find(struct heap heap, struct variant variant, bool wins);
