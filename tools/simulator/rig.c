#include "simulator/rig.h"

#include <avr_extint.h>
#include <err.h>
#include <sim_hex.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "simulator/chance.h"
#include "simulator/registers.h"
#include "simulator/rig_bootloader.h"
#include "simulator/rig_parts.h"

enum { USB_MV = 5000, CPU_REGISTERS = 32, EXTERNAL_INTERRUPTS = 8 };

uint64_t rig_now(const struct rig *rig)
{
    return rig->avr->cycle * 1000 / (rig->board->hz / 1000000);
}

uint64_t rig_cycles(const struct rig *rig, uint64_t time)
{
    return time * (rig->board->hz / 1000000) / 1000;
}

void rig_fail(struct rig *rig, const char *format, ...)
{
    if (rig->fault[0] != '\0') {
        return;
    }
    int used = snprintf(rig->fault, sizeof rig->fault,
                        "at %.6f s: ", (double)rig_now(rig) / 1e9);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rig->fault + used, sizeof rig->fault - (size_t)used, format,
              arguments);
    va_end(arguments);
}

void rig_upset(struct rig *rig, uint64_t time)
{
    rig->upset_until = rig->lcd.upset_until = rig_now(rig) + time;
}

void rig_take_over(struct rig *rig, avr_io_addr_t address, avr_io_read_t read,
                   avr_io_write_t write)
{
    int io = AVR_DATA_TO_IO(address);
    rig->avr->io[io].r.c = read;
    rig->avr->io[io].r.param = rig;
    rig->avr->io[io].w.c = write;
    rig->avr->io[io].w.param = rig;
}

avr_int_vector_t *rig_vector(struct rig *rig, avr_io_addr_t enable_register,
                             int enable_bit)
{
    const avr_int_table_t *table = &rig->avr->interrupts;
    for (int i = 0; i < table->vector_count; i++) {
        avr_regbit_t enable = table->vector[i]->enable;
        if (enable.reg == enable_register && enable.bit == enable_bit) {
            return table->vector[i];
        }
    }
    errx(EXIT_FAILURE, "simavr's %s lacks an interrupt", rig->board->mcu);
}

// Also after a watchdog reset, which simavr makes by itself.
static void on_reset(avr_io_t *io)
{
    struct rig *rig = (struct rig *)io;
    rig_cpu_reset(rig);
    rig_adc_reset(rig);
    rig_uart_reset(rig);
    rig_twi_reset(rig);
    rig_parts_reset(rig);
}

static void keep_quiet(avr_t *, const int, const char *, va_list)
{
}

struct rig *rig_create(const struct board *board, uint64_t seed)
{
    avr_global_logger_set(keep_quiet);
    struct rig *rig = calloc(1, sizeof *rig);
    avr_t *avr = avr_make_mcu_by_name(board->mcu);
    if (rig == nullptr || avr == nullptr) {
        errx(EXIT_FAILURE, "cannot simulate an %s", board->mcu);
    }
    avr_init(avr);
    avr->frequency = board->hz;
    for (uint8_t line = 0; line < EXTERNAL_INTERRUPTS; line++) {
        avr_extint_set_strict_lvl_trig(avr, line, 0);
    }
    rig->board = board;
    rig->avr = avr;
    rig->seed = seed;
    rig->matrix_wiring = board->matrix_wiring;
    rig->supply_mv = board->battery_mv > 0 ? board->battery_mv : USB_MV;
    rig->io = (avr_io_t){.kind = "rig", .reset = on_reset};
    avr_register_io(avr, &rig->io);

    rig_cpu_attach(rig);
    rig_pins_attach(rig);
    rig_adc_attach(rig);
    rig_eeprom_attach(rig);
    rig_uart_attach(rig);
    rig_twi_attach(rig);
    rig_spi_attach(rig);
    rig_keys_attach(rig);
    rig_parts_attach(rig);
    return rig;
}

void rig_destroy(struct rig *rig)
{
    rig_uart_detach(rig);
    avr_terminate(rig->avr);
    free(rig->avr);
    free(rig);
}

long rig_load(struct rig *rig, const char *path)
{
    ihex_chunk_p chunks = nullptr;
    int count = access(path, R_OK) == 0 ? read_ihex_chunks(path, &chunks) : 0;
    long lowest = -1;
    for (int i = 0; i < count; i++) {
        if (chunks[i].baseaddr + chunks[i].size > rig->avr->flashend + 1) {
            lowest = -1;
            break;
        }
        avr_loadcode(rig->avr, chunks[i].data, chunks[i].size,
                     chunks[i].baseaddr);
        if (lowest < 0 || chunks[i].baseaddr < lowest) {
            lowest = chunks[i].baseaddr;
        }
    }
    for (int i = 0; i < count; i++) {
        free(chunks[i].data);
    }
    free(chunks);
    return lowest;
}

void rig_reset(struct rig *rig)
{
    avr_reset(rig->avr);
    rig->avr->data[MCUSR] = BIT(EXTRF);
}

void rig_power_on(struct rig *rig)
{
    avr_t *avr = rig->avr;
    uint8_t *ram = avr->data + avr->ioend + 1;
    int ram_size = avr->ramend - avr->ioend;
    chance_fill(&rig->seed, avr->data, CPU_REGISTERS);
    chance_fill(&rig->seed, ram, ram_size);
    if (rig->ram_starts_as_zeros) {
        memset(ram, 0, (size_t)ram_size);
    }
    rig_eeprom_cut_power(rig);
    avr_reset(avr);
    avr->data[MCUSR] = BIT(PORF);
    rig_parts_power_on(rig);
    if (avr->reset_pc == 0) {
        rig_bootloader_leave(rig);
    }
}

void rig_run(struct rig *rig, uint64_t time)
{
    rig_cpu_run_until(rig, rig->avr->cycle + rig_cycles(rig, time));
}
