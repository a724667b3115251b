// Saves of the released formats, and of a later one.
#include <stdio.h>

#include "base/checksum.h"
#include "session/course.h"
#include "unit/native.h"

// Each was made by its release, from the script beside it. They must never
// change.
static void load_released(int format)
{
    char path[64];
    snprintf(path, sizeof path, "host-tests/unit/save-format-%d.eeprom",
             format);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fread(eeprom.bytes, 1, EEPROM_BYTES, file), EEPROM_BYTES);
    fclose(file);
    boot();
}

static void cut_the_migration_from(int format)
{
    load_released(format);
    struct saved whole = saved;
    int cuts = 0;
    for (bool is_done = false; !is_done; cuts++) {
        load_released(format);
        for (int last = eeprom.writes + cuts + 1;
             eeprom.writes < last && journal_is_busy();) {
            journal_step();
        }
        is_done = !journal_is_busy();
        struct native_eeprom at_cut = eeprom;
        for (int value = 0; value < 256; value++) {
            eeprom = at_cut;
            eeprom.bytes[eeprom.last_address] = (uint8_t)value;
            boot();
            assert_true(same(&saved, &whole));
        }
        finish_saving();
        boot();
        assert_true(same(&saved, &whole) && !journal_is_busy());
    }
    assert_true(cuts > 100);
}

static void the_migration_survives_a_cut_at_any_byte(void **)
{
    cut_the_migration_from(1);
    cut_the_migration_from(2);
}

static void the_first_released_format_opens_whole(void **)
{
    load_released(1);
    assert_memory_equal(saved.settings,
                        ((uint8_t[]){LEVEL_AUTO, FIRST_YOU, 0, 1, 0, 1}), 6);
    assert_between(saved.ladder[KEY_SELECT], 741 / 4 - 1, 741 / 4 + 1);
    assert_contains(ask("stats"),
                    "level 5: wins 2, with help 1, losses 1, best streak 2\n");
    assert_string_equal(ask("show"), "piles 1 2 5 5\nyour turn\ntutor V\nok\n");
    assert_string_equal(ask("take 3 4"), "error: a move takes 1-3\n");
    assert_string_equal(ask("solve 1"), "V 1 1\nok\n");
    assert_contains(ask("undo"), "piles 1 3 5 7\n");
}

static void the_second_released_format_opens_whole(void **)
{
    load_released(2);
    assert_memory_equal(saved.settings, ((uint8_t[]){2, FIRST_YOU, 0, 0, 0, 1}),
                        6);
    assert_contains(ask("stats"), "level 5: wins 0, with help 0, losses 1,");
    assert_contains(ask("lessons"), "1 The last one passed\n2 Singles\n");
    assert_contains(ask("show"), "piles 1 1 4 1\nyour turn\n");
    assert_int_equal(saved.course.lesson, 2);
    assert_int_equal(course_run(), 1);
}

// One sound record, as docs/saves.md has it, of a longer state than ours.
// Its script was run on the second's save, in an image with English alone.
static void the_third_released_format_opens_whole(void **)
{
    load_released(3);
    assert_contains(ask("settings"),
                    "rules normal, takes 1,3,4\nlevel 4\nfirst you\n");
    assert_contains(ask("settings"), "sound off\nlanguage it\n");
    assert_contains(ask("stats"), "level 5: wins 0, with help 0, losses 1,");
    assert_contains(ask("lessons"), "1 The last one passed\n2 Singles\n");
    assert_contains(ask("show"), "piles 4 5 3 4\nyour turn\n");
    assert_contains(ask("undo"), "piles 4 5 6 7\n");
}

static void store_later_format(int bank)
{
    uint8_t *bytes = &eeprom.bytes[bank];
    memcpy(bytes, (uint8_t[]){7, 0xA5, 0, SAVE_FORMAT + 1, 230, 9, 0xFF}, 7);
    uint16_t sum = checksum_add((uint16_t)(0x4649 ^ (bank + 1)), bytes[0]);
    for (int i = 2; i < 7; i++) {
        sum = checksum_add(sum, bytes[i]);
    }
    memcpy(bytes + 7, (uint8_t[]){sum & 0xFF, sum >> 8, 0xFF}, 3);
}

static void a_later_format_is_kept_until_it_is_erased(void **)
{
    for (int bank = 0; bank < EEPROM_BYTES; bank += EEPROM_BYTES / 2) {
        suite_set_up(nullptr);
        finish_saving(); // so that the other bank may hold an older save
        store_later_format(bank);
        struct native_eeprom before = eeprom;
        boot();
        assert_string_equal(lcd(), "Newer save found|Not saving");
        press("S RS.");
        assert_contains(ask("level 2"), "ok");
        finish_saving();
        assert_memory_equal(&eeprom, &before, sizeof eeprom);

        open_menu_at(ITEM_ERASE);
        assert_contains(lcd(), "Erase new save");
        press("SDS");
        struct heap played = heap_now();
        finish_saving();
        boot();
        struct heap resumed = heap_now();
        assert_int_equal(session_history()->length, 2);
        assert_memory_equal(&resumed, &played, sizeof played);
    }
}

static void an_older_saves_language_is_found_by_its_place(void **)
{
    static const char *const replies[] = {"language en", "language it",
                                          "language en"};
    for (uint8_t place = 0; place < COUNT_OF(replies); place++) {
        saved.settings[SETTING_LANGUAGE] = place;
        settings_migrate();
        settings_load(false);
        assert_contains(ask("settings"), replies[place]);
    }
}

SUITE(save_formats, TEST(the_migration_survives_a_cut_at_any_byte),
      TEST(the_first_released_format_opens_whole),
      TEST(the_second_released_format_opens_whole),
      TEST(the_third_released_format_opens_whole),
      TEST(a_later_format_is_kept_until_it_is_erased),
      TEST(an_older_saves_language_is_found_by_its_place))
