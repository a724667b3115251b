// What an Arduboy expects of a guest, asserted on the image.
#include "simulator/registers.h"
#include "support/shell.h"
#include "system/pixel_reader.h"
#include "system/screen_reader.h"

// From the ATmega32U4's datasheet.
enum {
    PLL_CONTROL = 0x49,
    POWER_1 = 0x65,
    USB_CONTROL = 0xD8,
    USB_DEVICE = 0xE0,
    USB_INTERRUPTS = 0xE2
};
enum { SOUND_SWITCH = 2, BOOT_KEY = 0x0800 };

static bool is_arduboy(void)
{
    return strcmp(board->arduino, "Arduboy") == 0;
}

static bool is_leaving_for_bootloader(void)
{
    const uint8_t *data = rig->avr->data;
    return data[BOOT_KEY] == 0x77 && data[BOOT_KEY + 1] == 0x77 &&
           (data[WDTCSR] & BIT(WDE)) && !rig->avr->sreg[S_I];
}

static void it_keeps_to_its_window_whatever_others_write(void **)
{
    ONLY_IF(is_arduboy());
    uint8_t *bytes = rig->eeprom.bytes, others[EEPROM_BYTES];
    int end = board->eeprom_start + board->eeprom_bytes;
    assert_true(board->eeprom_start >= 16 && board->eeprom_bytes <= 384);
    for (int round = 0; round < 20; round++) {
        rig_eeprom_await_save(rig);
        int from = round == 0 ? 0
                              : chance_between(&rig->seed, board->eeprom_start,
                                               end - 32);
        chance_fill(&rig->seed, bytes + from, round == 0 ? EEPROM_BYTES : 32);
        memcpy(others, bytes, sizeof others);
        drive_power_cycle(rig);
        drive_keys(rig, "S.S.S.S.S.S.BDDS");
        assert_heap(read_display(SEVERAL_PILES).heap, 3, 3, 3);
        assert_memory_equal(bytes, others, (size_t)board->eeprom_start);
        assert_memory_equal(bytes + end, others + end,
                            (size_t)(EEPROM_BYTES - end));
    }
}

static void it_obeys_and_keeps_the_sound_switch(void **)
{
    ONLY_IF(is_arduboy());
    for (uint8_t is_on = 0; is_on < 2; is_on++) {
        rig_eeprom_await_save(rig);
        rig->eeprom.bytes[SOUND_SWITCH] = is_on;
        int notes = rig->notes_played;
        drive_power_cycle(rig);
        drive_keys(rig, "LL");
        assert_int_equal(rig->notes_played > notes, is_on);
    }
    drive_menu(rig, ITEM_SOUND);
    drive_keys(rig, "SDS.");
    assert_int_equal(rig->eeprom.bytes[SOUND_SWITCH], 0);
}

static void usb_is_off_and_the_flash_chip_left_alone(void **)
{
    ONLY_IF(is_arduboy());
    uint8_t *data = rig->avr->data;
    rig_power_on(rig);
    assert_int_equal(data[USB_INTERRUPTS], 0x18); // as the bootloader leaves it
    while (!rig->avr->sreg[S_I]) {
        rig_run(rig, US(1));
    }
    assert_true(data[USB_CONTROL] == 0x20 && data[USB_INTERRUPTS] == 0 &&
                data[USB_DEVICE] == 1);
    assert_true(!(data[PLL_CONTROL] & 0x02) && (data[POWER_1] & 0x80));
    assert_int_equal(rig->oled.data_bytes, 0);
    assert_int_equal(rig_pin_drive(rig, PIN_ID('D', 1)), DRIVE_HIGH);
    assert_int_equal(rig_pin_drive(rig, PIN_ID('D', 2)), DRIVE_HIGH);
    assert_int_equal(rig_pin_drive(rig, PIN_ID('E', 2)), DRIVE_HIGH);
    assert_int_equal(rig_pin_drive(rig, PIN_ID('C', 7)), DRIVE_LOW);
}

static void down_at_power_on_comes_before_all_else(void **)
{
    ONLY_IF(is_arduboy());
    rig_key_set(rig, KEY_DOWN, true);
    rig_power_on(rig);
    rig_run(rig, US(60));
    assert_true(is_leaving_for_bootloader());
    rig_run(rig, MS(20));
    assert_true(rig->avr->data[MCUSR] & BIT(WDRF));
}

static void up_and_down_together_leave_too(void **)
{
    ONLY_IF(is_arduboy());
    rig_key_down(rig, KEY_UP);
    rig_key_down(rig, KEY_DOWN);
    int ms = 0;
    for (; !is_leaving_for_bootloader() && ms < 3000; ms++) {
        rig_run(rig, MS(1));
    }
    assert_between(ms, 1400, 1600);
}

static void b_opens_the_menu_and_backs_out_a_step(void **)
{
    static const char *const steps[][2] = {
        {"B", "Lessons"},    {"US", "Who starts"}, {"S", "5 perfect"},
        {"B", "Who starts"}, {"B", "Lessons"},     {"B", "Your turn"}};
    ONLY_IF(is_arduboy());
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct panel panel;
        drive_keys(rig, steps[i][0]);
        panel_capture(rig, &panel);
        assert_true(pixel_shows(&panel, steps[i][1]));
    }
}

static void uploaders_can_find_the_contrast(void **)
{
    ONLY_IF(is_arduboy());
    uint8_t *found =
        memmem(rig->avr->flash, rig->avr->flashend,
               "\xD5\xF0\x8D\x14\xA1\xC8\x81\xCF\xD9\xF1\xAF\x20\x00", 13);
    assert_non_null(found);
    found[7] = 0x42;
    drive_power_cycle(rig);
    assert_int_equal(rig->oled.contrast, 0x42);
}

SUITE(arduboy, TEST(it_keeps_to_its_window_whatever_others_write),
      TEST(it_obeys_and_keeps_the_sound_switch),
      TEST(usb_is_off_and_the_flash_chip_left_alone),
      TEST(down_at_power_on_comes_before_all_else),
      TEST(up_and_down_together_leave_too),
      TEST(b_opens_the_menu_and_backs_out_a_step),
      TEST(uploaders_can_find_the_contrast))
