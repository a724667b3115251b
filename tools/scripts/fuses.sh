#!/bin/sh
# fuses.sh MCU LOW HIGH EXTENDED: sets the fuses with the $PROGRAMMER.
set -eu
mcu=$1
. tools/scripts/avrdude.sh

[ -n "$PROGRAMMER" ] ||
    fail "A bootloader cannot set fuses: give PROGRAMMER=usbasp, or another."
use_programmer
run_avrdude -U "lfuse:w:$2:m" -U "hfuse:w:$3:m" -U "efuse:w:$4:m"
