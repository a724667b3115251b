#include "simulator/rig_twi.h"

#include "simulator/registers.h"
#include "simulator/rig.h"

enum status {
    START_SENT = 0x08,
    START_REPEATED = 0x10,
    ADDRESS_ACK = 0x18,
    ADDRESS_NACK = 0x20,
    DATA_ACK = 0x28,
    DATA_NACK = 0x30,
    ARBITRATION_LOST = 0x38,
    READ_ADDRESS_ACK = 0x40,
    READ_ADDRESS_NACK = 0x48,
    READ_DATA_NACK = 0x58,
    NO_STATUS = 0xF8,
};

enum {
    PRESCALER = 0x03,
    BYTE_BITS = 9,
    PCF8574_MAX_HZ = 100000,
    OLED_MAX_HZ = 400000
};

static struct hd44780_pins lcd_pins(uint8_t outputs)
{
    return (struct hd44780_pins){.rs = outputs & 0x01,
                                 .read = outputs & 0x02,
                                 .e = outputs & 0x04,
                                 .data = outputs & 0xF0};
}

static bool sda_is_low(const struct rig *rig)
{
    return rig->twi.sda_is_shorted || rig->twi.is_acknowledging;
}

static void update_lines(struct rig *rig)
{
    rig_pin_pull_high(rig, ROLE_I2C_SDA, rig->twi.is_plugged_in);
    rig_pin_pull_high(rig, ROLE_I2C_SCL, rig->twi.is_plugged_in);
    rig_pin_hold_low(rig, ROLE_I2C_SDA, sda_is_low(rig));
    rig_pin_hold_low(rig, ROLE_I2C_SCL, rig->twi.scl_is_shorted);
}

static uint8_t address_device(struct rig_twi *twi, uint8_t byte)
{
    twi->awaits_address = false;
    twi->oled_control = -1;
    twi->is_reading = byte & 1;
    twi->is_addressed = twi->is_plugged_in && byte >> 1 == twi->display_address;
    twi->stranger_is_addressed = byte >> 1 == twi->stranger.address;
    if (twi->is_addressed || twi->stranger_is_addressed) {
        return twi->is_reading ? READ_ADDRESS_ACK : ADDRESS_ACK;
    }
    return twi->is_reading ? READ_ADDRESS_NACK : ADDRESS_NACK;
}

// An output that is high is only pulled up. The light's transistor holds P3
// low.
static uint8_t read_device(const struct rig *rig)
{
    const struct rig_twi *twi = &rig->twi;
    if (twi->is_addressed) {
        return twi->backpack_outputs &
               (hd44780_data_out(&rig->lcd, rig_now(rig)) | 0x07);
    }
    return twi->stranger_is_addressed ? twi->stranger.reads_as : 0xFF;
}

static bool has_oled(const struct rig *rig)
{
    return board_display(rig->board) == DISPLAY_OLED;
}

static void write_oled(struct rig *rig, uint8_t byte)
{
    constexpr int DATA_FOLLOWS = 0x40;
    const char *violation =
        (byte & ~DATA_FOLLOWS) ? "OLED sent a bad control byte" : nullptr;
    if (rig->twi.oled_control < 0) {
        rig->twi.oled_control = byte;
    } else {
        violation =
            ssd1306_take(&rig->oled, rig_now(rig), rig->twi.oled_control, byte);
    }
    // A command that was cut off takes the next for its argument.
    if (violation != nullptr && rig_now(rig) >= rig->upset_until) {
        rig_fail(rig, "%s", violation);
    }
}

// Returns the status.
static uint8_t deliver(struct rig *rig, uint8_t byte)
{
    struct rig_twi *twi = &rig->twi;
    if (sda_is_low(rig)) {
        twi->owns_bus = false;
        return ARBITRATION_LOST;
    }
    if (twi->awaits_address) {
        return address_device(twi, byte);
    }
    if (twi->is_reading) {
        rig->avr->data[TWDR] = read_device(rig);
        return READ_DATA_NACK;
    }
    if (twi->stranger_is_addressed) {
        twi->stranger.bytes_received++;
        if (twi->stranger.is_expander) {
            twi->stranger.reads_as = byte;
        }
        return DATA_ACK;
    }
    if (!twi->is_addressed) {
        return DATA_NACK;
    }
    if (has_oled(rig)) {
        write_oled(rig, byte);
        return DATA_ACK;
    }
    twi->backpack_outputs = byte;
    rig->lcd_is_lit = byte & 0x08;
    const char *violation =
        hd44780_set_pins(&rig->lcd, rig_now(rig), lcd_pins(byte));
    // A port can be an input only while it is written high.
    if (rig->lcd.pins.read && rig->lcd.pins.e && rig->lcd.pins.data != 0xF0) {
        violation =
            "the backpack holds a data line low while the LCD drives it";
    }
    if (violation != nullptr) {
        rig_fail(rig, "%s", violation);
    }
    return DATA_ACK;
}

static avr_cycle_count_t end_step(avr_t *avr, avr_cycle_count_t when,
                                  void *param)
{
    (void)when;
    struct rig *rig = param;
    if (rig->twi.scl_is_shorted) {
        return 0;
    }
    uint8_t status = rig->twi.status != NO_STATUS
                         ? rig->twi.status
                         : deliver(rig, avr->data[TWDR]);
    avr->data[TWSR] = status | (avr->data[TWSR] & PRESCALER);
    avr_raise_interrupt(avr, rig->twi.vector);
    return 0;
}

static void begin_step(struct rig *rig, uint8_t control)
{
    struct rig_twi *twi = &rig->twi;
    avr_t *avr = rig->avr;
    uint64_t bit = 16 + ((uint64_t)avr->data[TWBR] * 2
                         << 2 * (avr->data[TWSR] & PRESCALER));
    if (avr->frequency / bit > (has_oled(rig) ? OLED_MAX_HZ : PCF8574_MAX_HZ) ||
        avr->data[PRR] & BIT(PRTWI)) {
        rig_fail(rig, "the TWI is switched off, or too fast for the display");
    }
    if (avr->cycle < twi->stop_ends_at) {
        rig_fail(rig, "TWI used before its STOP was over");
    }
    avr->data[TWSR] |= NO_STATUS;
    if (control & BIT(TWSTO)) {
        twi->stop_ends_at = avr->cycle + bit;
        twi->owns_bus = twi->is_addressed = false;
    } else if (control & BIT(TWSTA)) {
        // With SDA low the hardware waits, for ever, for the bus to be free.
        if (!sda_is_low(rig)) {
            twi->status = twi->owns_bus ? START_REPEATED : START_SENT;
            twi->owns_bus = twi->awaits_address = true;
            avr_cycle_timer_register(avr, bit, end_step, rig);
        }
    } else if (twi->owns_bus) {
        twi->status = NO_STATUS;
        avr_cycle_timer_register(avr, BYTE_BITS * bit, end_step, rig);
    }
}

static void let_go(struct rig *rig)
{
    struct rig_twi *twi = &rig->twi;
    // At worst the backpack is cut off just as it acknowledges.
    twi->is_acknowledging |= twi->is_addressed;
    twi->owns_bus = twi->is_addressed = false;
    twi->stop_ends_at = 0;
    avr_cycle_timer_cancel(rig->avr, end_step, rig);
    update_lines(rig);
}

static void on_control_write(avr_t *avr, avr_io_addr_t address, uint8_t value,
                             void *param)
{
    uint8_t flag = (value & BIT(TWINT)) ? 0 : avr->data[address] & BIT(TWINT);
    avr->data[address] = (value & (uint8_t)~(BIT(TWINT) | BIT(TWSTO))) | flag;
    if (!(value & BIT(TWEN))) {
        let_go(param);
    } else if (value & BIT(TWINT)) {
        begin_step(param, value);
    }
}

static uint8_t on_control_read(avr_t *avr, avr_io_addr_t address, void *param)
{
    bool is_stopping = avr->cycle < ((struct rig *)param)->twi.stop_ends_at;
    return (avr->data[address] & (uint8_t)~BIT(TWSTO)) |
           (is_stopping ? BIT(TWSTO) : 0);
}

void rig_twi_attach(struct rig *rig)
{
    rig->twi.vector = rig_vector(rig, TWCR, TWIE);
    rig->twi.display_address = has_oled(rig) ? 0x3C : 0x27;
    rig->twi.is_plugged_in = board_has(rig->board, ROLE_I2C_SDA);
    rig_take_over(rig, TWSR, nullptr, nullptr);
    rig_take_over(rig, TWDR, nullptr, nullptr);
    rig_take_over(rig, TWCR, on_control_read, on_control_write);
}

void rig_twi_reset(struct rig *rig)
{
    if (board_has(rig->board, ROLE_I2C_SDA)) {
        let_go(rig);
    }
}

void rig_twi_follow_pins(struct rig *rig)
{
    enum drive scl = rig_role_drive(rig, ROLE_I2C_SCL);
    if (scl == DRIVE_HIGH || rig_role_drive(rig, ROLE_I2C_SDA) == DRIVE_HIGH) {
        rig_fail(rig, "an I2C line is driven high");
    }
    if (scl == DRIVE_LOW) {
        rig->twi.is_acknowledging = false;
        update_lines(rig);
    }
}

void rig_backpack_plug(struct rig *rig, bool is_plugged_in)
{
    struct rig_twi *twi = &rig->twi;
    twi->is_plugged_in = rig->lcd_is_lit = is_plugged_in;
    twi->is_addressed = twi->is_acknowledging = false;
    twi->backpack_outputs = 0xFF;
    ssd1306_power_on(&rig->oled, &rig->seed);
    hd44780_power_on(&rig->lcd, rig_now(rig), lcd_pins(0xFF), &rig->seed);
    update_lines(rig);
}

void rig_twi_short(struct rig *rig, bool sda, bool scl)
{
    rig->twi.sda_is_shorted = sda;
    rig->twi.scl_is_shorted = scl;
    // The driver cannot know where the cut left E.
    rig_upset(rig, SECONDS(1.2));
    update_lines(rig);
}
