#!/bin/sh
# size.sh BOARD ELF FREE_FLASH: prints an image's size. If it is too large for the
# board, it fails, and says what could go.
set -eu
board=$1 elf=$2 free=$3

read -r flash ram <<EOF
$(avr-size "$elf" | awk 'NR == 2 { print $1 + $2, $2 + $3 }')
EOF
echo "$board: flash $flash of $free bytes, static RAM $ram bytes"
[ "$flash" -gt "$free" ] || exit 0

# make-texts names the console's texts section_0, and each language's by its place.
avr-nm --print-size --radix=d "$elf" | awk -v board="$board" -v over=$((flash - free)) '
    $4 ~ /^section_[1-9]/ { languages++; words += $2 }
    $4 ~ /^section_0/ && $2 > 1 { has_console = 1 }
    END {
        printf "%s: the image is %d bytes too large for this board.\n", board, over
        if (languages > 1) {
            printf "Its %d languages take %d bytes: name fewer in LANGUAGES.\n", languages, words
        }
        if (has_console) {
            print "Its serial console takes about 6 KB: add no-console to PARTS."
        }
        if (languages > 1 || has_console) {
            printf "That goes in boards/%s/board.mk.\n", board
        } else {
            print "Take out something that you added: a part, a screen, a lesson or a game."
        }
    }' >&2
exit 1
