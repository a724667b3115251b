#!/bin/sh
# The make targets that install, and the programs that they leave.
. host-tests/scripts/common.sh

version=$(cat VERSION)
prefix="$scratch/my prefix"
check "ONLY must name a test" fails "No test has a name like 'nonsense'" \
    make -s BUILD="$1" system-test-pocket ONLY=nonsense
check "make table" 0 "^$" \
    sh -c "make -s BUILD='$1' table PILES=3,3,3 | cmp - host-tests/unit/table-333.txt"
check "install from the clone" 0 "" make -s BUILD="$1" install DESTDIR="$scratch/stage" PREFIX=/usr
check "into DESTDIR" 0 "V 1 3" say "solve 3 3 3" "$scratch/stage/usr/bin/fiammiferi-play" -c -n
check "uninstall" 0 "" make -s uninstall DESTDIR="$scratch/stage" PREFIX=/usr
check "leaves no file" 0 "^$" find "$scratch/stage" -type f

# A package manager that has nothing installed, and only takes notes.
mkdir "$scratch/bare"
for program in make sh grep sort cat find getconf; do
    ln -s "$(command -v $program)" "$scratch/bare"
done
packages_for() {
    PATH="$scratch/bare" make -n deps "$@" 2>&1 | sed -n 's/^  \([a-z][a-z0-9-]*\)$/\1/p'
}
check "deps for play" 0 "avrdude.*libsimavr-dev" packages_for play
check "has no browser, node or test library" fails "" \
    expr "$(packages_for play)" : '.*\(chromium\|npm\|clang\|cmocka\)'
check "deps for the page" 0 "clang-22\|.*wasi-libc" packages_for web
check "and for its tests" 0 "chromium\|.*libcmocka-dev" packages_for web-test

check "install" 0 "" make -s BUILD="$1" install PREFIX="$prefix"
boards=$(cd boards && echo */ | tr -d /)
cd "$scratch"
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
    check "$board keeps its game" 0 "piles (3 0 3|1 2 3|3 2 1)" say show fiammiferi-play --console --board "$board"
done
check "in the state folder" 0 "pocket.eeprom" ls "$HOME/.local/state/fiammiferi"
finish
