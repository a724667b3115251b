#!/bin/sh
# make_sketch.sh BOARD FOLDER SOURCE...: writes a board as an Arduino sketch.
# make/sketches.mk gives the rest in the environment.
set -eu
: "${MCU:?}" "${HZ:?}" "${SHOWS:?}" "${IDE_BOARD:?}" "${PLATFORMIO:?}" "${IDE_NOTE=}" "${DEFINES=}"
board=$1 sketch=$2
shift 2
rm -rf "$sketch"
mkdir -p "$sketch/src"

# The compiler knows which headers these sources need. The IDE shows the files
# beside the .ino as tabs, so the pins go there. It copies no .def file.
# shellcheck disable=SC2086
for file in $(avr-gcc -MM -mmcu="$MCU" -DF_CPU="$HZ" $DEFINES -Ifirmware -I"boards/$board" "$@" |
    tr ' ' '\n' | grep -E '\.(c|h|def)$' | sort -u); do
    case $file in
    boards/*/pins_*) copy=src/${file##*/} ;;
    boards/*) copy=${file##*/} ;;
    firmware/*.def) copy=src/${file#firmware/}.h ;;
    firmware/*) copy=src/${file#firmware/} ;;
    *) copy=src/${file##*/} ;;
    esac
    mkdir -p "$(dirname "$sketch/$copy")"
    cp "$file" "$sketch/$copy"
done

case $DEFINES in
*NO_CONSOLE*) console="no serial console" ;;
*) console="the serial console, at 9600 baud" ;;
esac
pins=board.h
[ ! -e "$sketch/keypad_shield.h" ] || pins=keypad_shield.h
for template in Fiammiferi.ino platformio.ini src/target.h; do
    sed -e "s/@BOARD@/$board/; s/@VERSION@/$(cat VERSION)/; s/@HZ@/$HZ/; s/@PINS@/$pins/" \
        -e "s/@CHIP@/$(echo "${MCU#atmega}" | tr '[:lower:]' '[:upper:]')/" \
        -e "s/@IDE_BOARD@/$IDE_BOARD/; s/@PLATFORMIO@/$PLATFORMIO/" \
        -e "s/@IDE_NOTE@/$IDE_NOTE/; /^\/\/  *$/d" \
        -e "s/@CONSOLE@/$console/; s/@SHOWS@/${SHOWS% *} piles of ${SHOWS#* }/" \
        "tools/sketch/${template#src/}.in" >"$sketch/$template"
done
cd "$sketch"
for define in $DEFINES; do
    printf '\n#define %s\n' "${define#-D}" >>src/target.h
done
sed -i 's|"\.\./pins_|"src/pins_|; s|"\.\./|"|' board.h
sed -i '0,/^#include/s||#include "src/target.h"\n&|' board.h

# A sketch cannot set a compiler's flag, so the next three steps stand in for them.

# For -I.
cd src
sed -i -E 's|^(#include "[^"]*\.def)"|\1.h"|; s|^#include "|&../|; s|"\.\./board\.h"|"../../board.h"|' ./*/*.[ch]

# For -fshort-enums, which saves 1.7 KB.
sed -i -E 's/^enum ([a-z_]+) \{/enum __attribute__((packed)) \1 {/' ./*/*.[ch]

# For -flto-partition=none: unless it sees what the board has in every file, the
# compiler keeps 1 KB that the board cannot use.
constant='^const bool (device_has_[a-z_]+) = (true|false);$'
sed -nE "s/$constant/\1 \2/p" ./*/*.c | while read -r name value; do
    sed -i "s/^extern const bool $name;/static const bool $name = $value;/" view/device.h
done
sed -i -E "/$constant/d" ./*/*.c
