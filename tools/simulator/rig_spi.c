#include "simulator/rig_spi.h"

#include "simulator/registers.h"
#include "simulator/rig.h"

constexpr int RESET_NS = 3000;

static uint8_t on_status_read(avr_t *avr, avr_io_addr_t address, void *param)
{
    const struct rig_spi *spi = &((struct rig *)param)->spi;
    bool is_done = spi->has_sent && avr->cycle >= spi->busy_until;
    return (uint8_t)((avr->data[address] & BIT(SPI2X)) | is_done << SPIF);
}

static const char *check_wires(const struct rig *rig)
{
    const struct rig_spi *spi = &rig->spi;
    uint8_t mode = BIT(SPE) | BIT(MSTR) | BIT(DORD) | BIT(CPOL) | BIT(CPHA);
    if ((rig->avr->data[SPCR] & mode) != (BIT(SPE) | BIT(MSTR)) ||
        (rig->avr->data[PRR] & BIT(PRSPI)) ||
        rig_pin_drive(rig, rig->board->spi_select_pin) < DRIVE_LOW ||
        rig_role_drive(rig, ROLE_OLED_SCK) < DRIVE_LOW ||
        rig_role_drive(rig, ROLE_OLED_MOSI) < DRIVE_LOW) {
        return "the SPI is no master in mode 0, with its pins as outputs";
    }
    if (rig->avr->cycle < spi->busy_until) {
        return "SPI written to while busy";
    }
    if (!spi->was_reset || spi->is_in_reset ||
        rig_now(rig) - spi->reset_changed_at < RESET_NS) {
        return "OLED written to before its reset was over";
    }
    return spi->is_selected ? nullptr : "SPI byte with the OLED not selected";
}

static void on_data_write(avr_t *avr, avr_io_addr_t address, uint8_t value,
                          void *param)
{
    static const int dividers[] = {4, 16, 64, 128};
    (void)address;
    struct rig *rig = param;
    const char *violation = check_wires(rig);
    int divider =
        dividers[avr->data[SPCR] & 3] >> (avr->data[SPSR] & BIT(SPI2X));
    rig->spi.busy_until = avr->cycle + 8U * (unsigned)divider + 1;
    rig->spi.has_sent = true;
    if (violation == nullptr) {
        violation =
            ssd1306_take(&rig->oled, rig_now(rig), rig->spi.is_data, value);
        violation = rig_now(rig) < rig->upset_until ? nullptr : violation;
    }
    if (violation != nullptr) {
        rig_fail(rig, "%s", violation);
    }
}

void rig_spi_attach(struct rig *rig)
{
    rig_take_over(rig, SPSR, on_status_read, nullptr);
    rig_take_over(rig, SPDR, nullptr, on_data_write);
}

void rig_spi_follow_pins(struct rig *rig)
{
    struct rig_spi *spi = &rig->spi;
    bool is_in_reset = rig_role_drive(rig, ROLE_OLED_RESET) == DRIVE_LOW;
    bool is_selected = rig_role_drive(rig, ROLE_OLED_CS) == DRIVE_LOW;
    bool is_data = rig_role_drive(rig, ROLE_OLED_DC) == DRIVE_HIGH;
    if ((is_selected != spi->is_selected || is_data != spi->is_data) &&
        rig->avr->cycle < spi->busy_until) {
        rig_fail(rig, "the OLED's CS or DC moved in the middle of a byte");
    }
    if (is_in_reset != spi->is_in_reset) {
        spi->was_reset |=
            !is_in_reset && rig_now(rig) - spi->reset_changed_at >= RESET_NS;
        spi->reset_changed_at = rig_now(rig);
        ssd1306_reset(&rig->oled);
    }
    spi->is_in_reset = is_in_reset;
    spi->is_selected = is_selected;
    spi->is_data = is_data;
}
