#!/bin/sh
# From the archive to an installed program, with the sources then deleted.
. host-tests/scripts/common.sh

version=$(cat VERSION)
prefix="$scratch/my prefix"
check "make dist" 0 "fiammiferi-$version.tar.gz" make -s BUILD="$1" dist
check "ONLY must name a test" fails "No test has a name like 'nonsense'" \
    make -s BUILD="$1" system-test-pocket ONLY=nonsense
check "make table" 0 "^$" \
    sh -c "make -s BUILD='$1' table PILES=3,3,3 | cmp - host-tests/unit/table-333.txt"
check "install from the clone" 0 "" make -s BUILD="$1" install DESTDIR="$scratch/stage" PREFIX=/usr
check "into DESTDIR" 0 "V 1 3" say "solve 3 3 3" "$scratch/stage/usr/bin/fiammiferi-play" -c -n
check "uninstall" 0 "" make -s uninstall DESTDIR="$scratch/stage" PREFIX=/usr
check "leaves no file" 0 "^$" find "$scratch/stage" -type f

tar -xzf "$build/fiammiferi-$version.tar.gz" -C "$scratch"
cd "$scratch/fiammiferi-$version"
boards=$(cd boards && echo */ | tr -d /)
check "checksums" 0 "pocket.hex: OK" sh -c "cd images && sha256sum -c SHA256SUMS"
check "avrdude's lines" 0 "-p atmega2560 -c wiring -P COM3 -b 115200 -D -U flash:w:mega-keypad.hex:i" \
    cat images/README.md
check "the Arduboy's package" 0 '"schemaVersion": 4.*"device": "Arduboy"' unzip -p images/arduboy.arduboy info.json
check "holds its image" 0 "^$" sh -c "unzip -p images/arduboy.arduboy fiammiferi.hex | cmp - images/arduboy.hex"
check "and a picture of 128x64, one bit deep" 0 " 00 00 00 80 00 00 00 40 01 00" \
    sh -c "unzip -p images/arduboy.arduboy cart.png | od -An -tx1 -j16 -N10"
check "install from the archive" 0 "" make -s install PREFIX="$prefix"
for board in $boards; do
    check "$board is built the same again" 0 "^$" \
        cmp "images/$board.hex" "$prefix/share/fiammiferi/$board/fiammiferi.hex"
done
cd "$scratch"
rm -rf "fiammiferi-$version"

PATH="$prefix/bin:$PATH"
check "the version" 0 "^fiammiferi-play $version\|$" fiammiferi-play --version
check "the table" 0 "333, V 033" fiammiferi-table 3 3 3
check "the console" 0 "^Fiammiferi $version; type help\|V 1 3\|ok\|$" \
    say "solve 3 3 3" fiammiferi-play --console
for board in $boards; do
    if ! say "take 2 1" fiammiferi-play --console --board "$board" >/dev/null 2>&1; then
        check "$board says why not" fails "$board has no console" fiammiferi-play -c -b "$board"
        continue
    fi
    check "$board keeps its game" 0 "piles 3 0 3" say show fiammiferi-play --console --board "$board"
done
check "in the state folder" 0 "pocket.eeprom" ls "$HOME/.local/state/fiammiferi"
finish
