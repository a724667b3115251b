#!/bin/sh
# Follows each recipe of docs/extending.md in a copy of the tree, and plays the result.
. host-tests/scripts/common.sh

manual=$PWD/docs/extending.md
mkdir "$scratch/tree"
cp -R Makefile VERSION boards firmware host-tests make tools web "$scratch/tree"
cd "$scratch/tree"

follow() {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n "/^## $1\$/,/^## /p" "$manual" | sed -n '/^```sh$/,/^```$/{/^```/!p}' | sh -eu
}
play() {
    say "$1" "$build/fiammiferi-play" --console --no-save --image build/uno-keypad/fiammiferi.hex
}

check "a game" 0 "uno-keypad: flash" follow "A game"
check "is played" 0 "a move takes 1,3,4\|.*rules normal, takes 1,3,4" play "game gaps;take 3 2;settings"

check "a lesson" 0 "uno-keypad: flash" follow "A lesson"
check "is taught" 0 "16 Threes\|.* 9: Leave me 1, 4, 7, 10 or 13.\|piles.*Leave [0-9]+, " play "lessons;lesson 16;why"
check "both fit the fullest boards" 0 "" make -s build/nano-lcd.it/fiammiferi.hex build/arduboy.it/fiammiferi.hex
check "a lesson that no game fits" fails "lessons.def:[0-9]+: fewer than two games fit" \
    sh -c "sed -i.kept 's/14, SINGLES/14, TWINS/' firmware/lessons.def && make -s"
mv firmware/lessons.def.kept firmware/lessons.def
check "a wrong verdict" fails "lessons.def:[0-9]+: the table says P" \
    sh -c "sed -i.kept 's/make_3, (9)/make_3, (7)/' firmware/lessons.def && make -s"
mv firmware/lessons.def.kept firmware/lessons.def
touch firmware/lessons.def

check "a screen" 0 "uno-keypad: flash" follow "A screen"
# A move; the menu; up to Settings, and up to its last item.
open_it() {
    for keys in '' '\r' m '\033OA' '\r' '\033OA' '\r' q; do
        printf '%b' "$keys" && sleep 1
    done | TERM=xterm script --quiet --return --command \
        "stty cols 80 rows 24; '$build/fiammiferi-play' --no-save --image build/uno-keypad/fiammiferi.hex" /dev/null
}
check "is shown" 0 "2.*so.*far" open_it

check "a board" 0 "my-board: flash" follow "A board"
check "a part" 0 "my-board: flash" follow "A part"
check "the simulator takes its new role" 0 "" make -s build/fiammiferi-play CFLAGS=-O0
check "and plays it" 0 "V 1 3" say "solve 3 3 3" build/fiammiferi-play --console --no-save --board my-board

check "a language" 0 "uno-keypad: flash" follow "A language"
check "is spoken" 0 "1 La derniere\|.*language fr" play "lessons;settings"
check "too many languages" fails "too large for this board.\|Its 3 languages take [0-9]+ bytes.*\|Its serial console" \
    make -s LANGUAGES="en it fr"
finish
