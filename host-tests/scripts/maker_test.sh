#!/bin/sh
# What a maker does in a copy of the tree: adds games, and adds a board.
. host-tests/scripts/common.sh

# As a Windows git would clone it, into a folder that needs quoting.
mkdir "$scratch/origin"
cp -R .gitattributes Makefile VERSION boards firmware host-tests make tools web "$scratch/origin"
cd "$scratch"
(cd origin && git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a)
git clone -q -c core.autocrlf=true origin "dell'utente x"
cd "dell'utente x"
play() {
    say "$1" "$build/fiammiferi-play" --console --no-save --image build/uno-keypad/fiammiferi.hex
}
with_game() {
    cp "$scratch/games.def" firmware/games.def
    echo "$1" >>firmware/games.def
    make -s
}

check "a first build" 0 "uno-keypad: flash [0-9]+ of 32256" make -s
check "a second builds nothing" 0 "^uno-keypad: flash[^|]*\|$" make
touch firmware/view/cue.h
check "a header is followed" 0 "screens/play.c" make

mkdir "$scratch/precious"
check "clean with a stray BUILD" 0 "rm -rf -- web/numbers.ts node_modules .build.\|$" env BUILD="$scratch/precious" make -n clean
check "clean of the sources" fails "a folder of its own" make -n clean BUILD=.

cp -Rp . ../moved
cd ../moved
cp firmware/games.def "$scratch/games.def"
check "a game to change" 0 "flash" with_game 'GAME(mine, "2 4", normal, "any")'
saving() {
    say "$1" "$build/fiammiferi-play" -c -e "$scratch/save" --image build/uno-keypad/fiammiferi.hex
}
check "is played" 0 "piles 2 3" saving "players 2;game mine;take 2 1"
check "and changed" 0 "flash" with_game 'GAME(mine, "5 6 7", misere, "1-3")'
check "the next game follows the line" 0 "piles 2 3\|.*piles 5 6 7\|.*rules misere, takes 1-3" \
    saving "show;new;settings"
check "another" 0 "flash" with_game 'GAME(twoplus, "3 6", misere, "2-5")'
check "takes of 2 to 5, with matches left over" 0 \
    "a move takes 2-5\|.*piles 1 1\|player 1 wins" \
    play "players 2;game twoplus;take 1 1;take 1 2;take 2 5"
check "and against the machine" 0 "machine takes 2 [23]\|piles 1 [01]\|you win" \
    play "first you;game twoplus;new 1 5;take 2 2"

check "too many piles" fails "games.def: wide: no display shows more than 5 piles" \
    with_game 'GAME(wide, "1 1 1 1 1 1", misere, "any")'
check "the same name twice" fails "marienbad is defined twice" \
    with_game 'GAME(marienbad, "1 2", misere, "any")'
cp "$scratch/games.def" firmware/games.def

echo '#include "../screens/menu.h"' >>firmware/console/reply.c
echo '#include "../session/session.h"' >>firmware/display/dots.c
echo '#include <util/delay.h>' >>firmware/game/rules.c
echo '// saved.score' >>firmware/screens/menu.c
check "lint keeps folders apart" fails \
    "console/ may include only.*reply.c.*dots.c.*may know the chip.*rules.c.*screens/menu.c:[0-9]+: saved.score" \
    make -s lint-includes
git checkout -q firmware

cp -R boards/arduboy boards/my-arduboy
check "a second board with the part arduboy" 0 "^$" make -s build/my-arduboy/catalog.c
rm -r boards/my-arduboy

mkdir boards/uno-matrix
echo 'ARDUINO := uno
PARTS := matrix buttons no-buzzer usb' >boards/uno-matrix/board.mk
sed 's/X(BUZZER, D11)//; s/D7/D13/; s/MATRIX_FC16/MATRIX_MIRROR_ROWS/' \
    boards/nano-matrix/board.h >boards/uno-matrix/board.h
check "a board of an earlier release" 0 "uno-matrix: flash" make -s BOARD=uno-matrix
sed -i 's/usb/usb no-console/' boards/uno-matrix/board.mk
sed -i 's/D13/D0/' boards/uno-matrix/board.h
check "without the console, its pins are free" 0 "uno-matrix: flash 2[0-7][0-9]{3} " make -s BOARD=uno-matrix
sed -i 's/D0/D2/' boards/uno-matrix/board.h
check "a pin used twice" fails "pin_D2_is_used_twice" make -s BOARD=uno-matrix
with_parts() {
    printf 'ARDUINO := %s\nPARTS := %s\n' "$1" "$2" >boards/uno-matrix/board.mk
    make -s BOARD=uno-matrix
}
check "no such part" fails "no part 'screen'; the parts are: lcd-parallel" with_parts uno "screen buttons buzzer usb"
check "a part left out" fails "exactly one sound of: buzzer no-buzzer" with_parts uno "matrix buttons usb"
check "a forbidden mix" fails "battery works only with leds or oled-i2c" with_parts uno "lcd-i2c buttons buzzer battery"
check "no such Arduino" fails "must be one of: uno nano" with_parts due "matrix buttons buzzer usb"
finish
