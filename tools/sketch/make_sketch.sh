#!/bin/sh
# make_sketch.sh BOARD FOLDER GENERATED SOURCE...: writes a board as an Arduino
# sketch. GENERATED is the folder of the sources that the build wrote for it.
# make/sketches.mk gives the rest in the environment.
set -eu
. tools/sketch/fill_in.sh
board=$1 sketch=$2 generated=$3
shift 3
rm -rf "$sketch"
mkdir -p "$sketch/src"

# The compiler knows which files these sources need. They are copied unchanged.
pins=
for file in $(avr-gcc -MM -mmcu="$MCU" -DF_CPU="$HZ" -I"boards/$board" -I"$generated" "$@" |
    tr ' ' '\n' | grep -E '\.(c|h|def)$' | xargs realpath --no-symlinks --relative-base=. | LC_ALL=C sort -ru); do
    case $file in
    boards/pins_*) copy=${file##*/} chip_pins=$copy ;;
    boards/*) pins="$pins $file" && continue ;;
    firmware/*.def) copy=${file#firmware/}.h ;;
    firmware/*) copy=${file#firmware/} ;;
    *) copy=view/${file##*/} ;;
    esac
    mkdir -p "$(dirname "$sketch/src/$copy")"
    cp "$file" "$sketch/src/$copy"
done
cp "$generated/catalog.c" "$generated/texts.c" "$sketch/src"

# The IDE shows the files beside the .ino as tabs, so the pins go there, as one.
# shellcheck disable=SC2086
{ echo '#pragma once' && grep -hvE '^#(include "|pragma once)' $pins; } | cat -s >"$sketch/board.h"

fill_in Fiammiferi.ino.in | sed "s/@CONSOLE@/${CONSOLE:?}/; s/@SHOWS@/${SHOWS% *} piles of ${SHOWS#* }/" >"$sketch/Fiammiferi.ino"
fill_in platformio.ini.in >"$sketch/platformio.ini"
fill_in board.h.in | sed "s/@CHIP_PINS@/$chip_pins/" >"$sketch/src/drivers/board.h"
