#!/bin/sh
# What a user does with a sketch, far from the source tree.
. host-tests/scripts/common.sh

builder=$PWD/host-tests/sketches/build.sh
sketch="$scratch/My Documents/Fiammiferi"
open() {
    rm -rf "$sketch" "$scratch/out"
    mkdir -p "${sketch%/*}"
    cp -R "$build/sketches/$1/Fiammiferi" "$sketch"
}
verify() {
    "$builder" "$sketch/Fiammiferi.ino" "arduino:avr:$1" "$scratch/out"
}

open uno-keypad
check "the Uno's sketch on a Mega" fails "Wrong board.*choose Arduino Uno" verify mega:cpu=atmega2560
check "the tab with the pins is named" 0 "tab board.h.*no serial console.*LCD_RS, D8" \
    cat "$sketch/Fiammiferi.ino" "$sketch/board.h"
check "the firmware is copied unchanged" fails "^(Only in [^|]*\|)*$" diff -r firmware "$sketch/src"
open pocket
check "the wrong clock" fails "Wrong board.*3.3V, 8 MHz" verify pro:cpu=16MHzatmega328

open nano-matrix
sed -i 's/X(BUZZER, D11)/X(BUZZER, D12)/' "$sketch/board.h"
check "a Nano's sketch on an Uno, with a pin moved" 0 "" verify uno
check "is another image" fails "differ" cmp "$scratch/out/fiammiferi.hex" "$build/ide-new/nano-matrix/fiammiferi.hex"
sed -i 's/X(BUZZER, D12)/X(BUZZER, D2)/' "$sketch/board.h"
check "a pin used twice" fails "pin_D2_is_used_twice" verify uno

open arduboy
check "an image on the wrong board" fails "Wrong board.*Leonardo" verify uno
sed -i 's|src/en.h|src/it.h|' "$sketch/Fiammiferi.ino"
check "one line chooses Italian" 0 "" verify leonardo
after_vectors() {
    avr-objcopy -I ihex -O binary "$scratch/out/fiammiferi.hex" "$scratch/sketch.bin"
    avr-objcopy -I ihex -O binary "$build/arduboy.it/fiammiferi.hex" "$scratch/image.bin"
    cmp -i 172 -n $(($(wc -c <"$scratch/image.bin") - 172)) "$scratch/sketch.bin" "$scratch/image.bin"
}
check "and that is the Italian image" 0 "^$" after_vectors

# PlatformIO cannot be run without its own downloads, so these are its flags.
open mega-keypad
cd "$sketch"
check "platformio.ini" 0 "platform = atmelavr\|board = megaatmega2560" cat platformio.ini
check "src alone, with no framework" 0 "^$" avr-gcc -DPLATFORMIO -std=gnu11 -Os -Wall -flto -ffunction-sections \
    -fdata-sections -Wl,--gc-sections -mmcu=atmega2560 -DF_CPU=16000000L src/*.c src/*/*.c -o bare.elf
avr-objcopy -O ihex -R .eeprom bare.elf bare.hex
check "plays" 0 "machine takes . [1-3]\|piles" \
    say "take 2 3" "$build/fiammiferi-play" --console --no-save --board mega-keypad --image bare.hex
finish
