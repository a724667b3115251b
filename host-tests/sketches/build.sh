#!/bin/sh
# build.sh SKETCH FQBN FOLDER: builds a sketch with the Arduino IDE's own
# builder and the avr-gcc on PATH, into FOLDER/fiammiferi.hex and .elf.
set -eu
rm -rf "$3/arduino"
mkdir -p "$3/arduino"
output=$(cd "$3/arduino" && pwd)

# Debian's core builds no sketch at all without DECIMAL_DIG.
arduino-builder -compile -quiet -warnings default -fqbn "$2" -build-path "$output" \
    -hardware "$ARDUINO_CORE/../.." -hardware /usr/share/arduino-builder -tools /usr/bin \
    -prefs "compiler.path=$(dirname "$(command -v avr-gcc)")/" \
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=9 "$1"
cp "$output/Fiammiferi.ino.elf" "$3/fiammiferi.elf"
cp "$output/Fiammiferi.ino.hex" "$3/fiammiferi.hex"
