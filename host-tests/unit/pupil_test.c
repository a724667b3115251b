// The lessons, under each display's catalog: that their sentences are enough,
// and that guessing is not.
#include "session/course.h"
#include "simulator/chance.h"
#include "support/pupil.h"
#include "unit/native.h"

// Those that the pupil knows the sentences of; a maker may add more.
constexpr int LESSONS = LESSON_exam + 1;

static uint64_t seed;

static bool oracle_says_p(struct heap heap, struct variant variant,
                          struct take take)
{
    return !oracle_wins(oracle_after(heap, take), variant);
}

// Tries the move on the cursor, and reads the display.
static bool tutor_says_p(struct heap, struct variant, struct take take)
{
    press(".");
    do {
        press(device_has_piles_in_rows ? "DRRRRRR" : "RDDDDDD");
    } while (look().marked.pile != take.pile);
    while (look().marked.count != take.count) {
        press(device_has_piles_in_rows ? "L" : "U");
    }
    return look().turn.has_tutor && look().turn.keeps_winning;
}

static struct take last_move(void)
{
    const struct history *history = session_history();
    return history->length == 0
               ? (struct take){}
               : take_of(history_move(history, history->length - 1));
}

static bool play_game(bool has_read)
{
    if (session_asks_who_begins()) {
        bool goes_first = has_read
                              ? pupil_goes_first(course_lesson(), heap_now())
                              : chance_between(&seed, 0, 1);
        assert_int_equal(session_answer(!goes_first), ACCEPTED);
    }
    while (!oracle_is_over(heap_now(), variant_now())) {
        struct take takes[MOST_TAKES];
        ask("show");
        int count = has_read
                        ? pupil_moves(course_lesson(),
                                      (struct sight){heap_now(), variant_now(),
                                                     last_move(), tutor_says_p},
                                      takes)
                        : oracle_takes(heap_now(), variant_now(), takes);
        assert_true(count > 0);
        struct take take = takes[chance_between(&seed, 0, count - 1)];
        assert_int_equal(session_take((struct move){(uint8_t)take.pile,
                                                    (uint8_t)take.count}),
                         ACCEPTED);
    }
    return session_winner() == ACTOR_YOU;
}

static void a_pupil_passes_each_lesson_on_its_own_sentences(void **)
{
    ask("level 1"); // none of these may matter
    ask("players 2");
    ask("first machine");
    ask("tutor on");
    struct saved_score score = saved.score;
    for (uint8_t lesson = 0; lesson < LESSONS; lesson++) {
        ask("lesson %d", lesson + 1);
        for (int game = 1; game <= 40; game++) {
            struct heap start = heap_now();
            assert_int_equal(session_asks_who_begins(), lesson >= LESSON_side);
            assert_int_equal(session_mover(), ACTOR_YOU);
            assert_int_equal(session_has_tutor(), lesson == LESSON_verdicts);
            assert_true(play_game(true));
            assert_int_equal(progress_is_passed(&saved.progress, lesson),
                             game >= (lesson == LESSON_exam ? 5 : 3));
            ask("new");
            struct heap next = heap_now();
            assert_memory_not_equal(&start, &next, sizeof next);
        }
    }
    assert_memory_equal(&saved.score, &score, sizeof score);
}

// From this turn of the pupil's on, whatever the machine does.
static void assert_always_wins(int lesson, struct sight sight)
{
    static int seen_in[10000][ORACLE_PILES][11];
    const int *piles = sight.heap.piles;
    int *seen = &seen_in[piles[0] + 10 * piles[1] + 100 * piles[2] +
                         1000 * piles[3]][sight.last.pile][sight.last.count];
    if (*seen == lesson + 1 || oracle_is_over(sight.heap, sight.variant)) {
        return;
    }
    *seen = lesson + 1;
    struct take takes[MOST_TAKES], replies[MOST_TAKES];
    int count = pupil_moves(lesson, sight, takes);
    for (int i = 0; i < count || i == 0; i++) {
        if (count == 0 || !oracle_says_p(sight.heap, sight.variant, takes[i])) {
            fail_msg("lesson %d misleads on %d %d %d %d", lesson + 1, piles[0],
                     piles[1], piles[2], piles[3]);
        }
        struct heap left = oracle_after(sight.heap, takes[i]);
        for (int j = oracle_takes(left, sight.variant, replies); j-- > 0;) {
            assert_always_wins(lesson,
                               (struct sight){oracle_after(left, replies[j]),
                                              sight.variant, replies[j],
                                              oracle_says_p});
        }
    }
}

static void every_sentence_is_true_to_the_letter(void **)
{
    for (uint8_t lesson = 0; lesson < LESSONS; lesson++) {
        int lost_starts = 0;
        for (int draws = 0; draws < 2000; draws++) {
            struct rules rules;
            struct position start;
            lesson_draw(lesson, &rules, &start);
            struct sight sight = {
                heap_of(&start), variant_of(&rules), {}, oracle_says_p};
            bool is_winning = oracle_wins(sight.heap, sight.variant);
            assert_int_equal(is_winning,
                             lesson < LESSON_side ||
                                 pupil_goes_first(lesson, sight.heap));
            lost_starts += !is_winning;
            if (is_winning) {
                assert_always_wins(lesson, sight);
            }
        }
        assert_in_range(lost_starts, lesson < LESSON_side ? 0 : 900,
                        lesson < LESSON_side ? 0 : 1100);
    }
}

static void a_hint_breaks_a_four_only_where_the_lesson_says_to(void **)
{
    struct rules rules = rules_of(ENDING_MISERE, TAKES_1_TO_3);
    for (struct position position = {.piles = 4};
         next_position(&position, 7);) {
        struct advice advice = advice_for(&rules, &position);
        bool has_leftovers = (position.matches[0] | position.matches[1] |
                              position.matches[2] | position.matches[3]) %
                                 4 !=
                             0;
        if (advice.winning && has_leftovers) {
            assert_true(advice.move.count <=
                        position.matches[advice.move.pile] % 4);
        }
    }
}

static void guessing_rarely_passes(void **)
{
    enum { PUPILS = 300, GAMES = 10 };
    if (!device_has_key_ladder) {
        skip(); // one display is enough
    }
    for (uint8_t lesson = 0; lesson < LESSONS; lesson++) {
        int passes = 0, wins = 0;
        for (int pupil = 0; pupil < PUPILS; pupil++) {
            saved.progress = (struct progress){};
            saved.course.run = 0;
            for (int game = 0; game < GAMES; game++) {
                setup_start_lesson(lesson);
                wins += play_game(false);
            }
            passes += progress_is_passed(&saved.progress, lesson);
        }
        print_message("lesson %2d: guessing wins %4.1f%% of games, and passes "
                      "%4.1f%% of times within %d\n",
                      lesson + 1, 100.0 * wins / PUPILS / GAMES,
                      100.0 * passes / PUPILS, GAMES);
        assert_true(lesson <= LESSON_singles || passes < PUPILS / 50);
    }
}

SUITE(pupil, TEST(a_pupil_passes_each_lesson_on_its_own_sentences),
      TEST(every_sentence_is_true_to_the_letter),
      TEST(a_hint_breaks_a_four_only_where_the_lesson_says_to),
      TEST(guessing_rarely_passes))
