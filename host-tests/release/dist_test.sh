#!/bin/sh
# From the archive to an installed program, with the sources then deleted.
. host-tests/scripts/common.sh

name=fiammiferi-$(cat VERSION)
prefix="$scratch/my prefix"
tar -xzf "$build/$name.tar.gz" -C "$scratch"
unzip -q "$build/$name.zip" -d "$scratch/zip"
cd "$scratch/$name"
boards=$(cd boards && echo */ | tr -d /)

check "the two archives agree" 0 "^$" diff -r . "$scratch/zip/$name"
check "the page" 0 "^$" cmp fiammiferi.html "$build/fiammiferi.html"
for board in $boards; do
    check "$board's sketch" 0 "board \"$board\"" cat "sketches/$board/Fiammiferi/Fiammiferi.ino"
done
check "a sketch builds where it lies" 0 "" \
    host-tests/sketches/build.sh sketches/uno-keypad/Fiammiferi/Fiammiferi.ino arduino:avr:uno "$scratch/ide"
check "checksums" 0 "pocket.hex: OK" sh -c "cd images && sha256sum -c SHA256SUMS"
check "avrdude's lines" 0 "-p atmega2560 -c wiring -P COM3 -b 115200 -D -U flash:w:mega-keypad.hex:i" \
    cat images/README.md
check "the Arduboy's package" 0 '"schemaVersion": 4.*"device": "Arduboy"' unzip -p images/arduboy.arduboy info.json
check "holds its image" 0 "^$" sh -c "unzip -p images/arduboy.arduboy fiammiferi.hex | cmp - images/arduboy.hex"
check "and a picture of 128x64, one bit deep" 0 " 00 00 00 80 00 00 00 40 01 00" \
    sh -c "unzip -p images/arduboy.arduboy cart.png | od -An -tx1 -j16 -N10"

mkdir "$scratch/broken"
for program in node npm clang-22 chromium; do
    ln -s /bin/false "$scratch/broken/$program"
done
check "install, without the page's tools" 0 "" \
    env PATH="$scratch/broken:$PATH" make -s install PREFIX="$prefix"
for board in $boards; do
    check "$board is built the same again" 0 "^$" \
        cmp "images/$board.hex" "$prefix/share/fiammiferi/$board/fiammiferi.hex"
done
cd "$scratch"
rm -rf "$name"
check "it plays" 0 "V 1 3" say "solve 3 3 3" "$prefix/bin/fiammiferi-play" --console
finish
