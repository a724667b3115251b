#!/bin/sh
# size.sh BOARD ELF FREE_FLASH: prints an image's size, and fails if it is too
# large for the board.
set -eu
board=$1 elf=$2 free=$3

avr-size "$elf" | awk -v board="$board" -v free="$free" 'NR == 2 {
    flash = $1 + $2
    printf "%s: flash %d of %d bytes, static RAM %d bytes\n",
        board, flash, free, $2 + $3
    if (flash > free) {
        printf "%s: the image needs %d bytes of flash, and the board has %d; " \
            "each new set of takes in games.def adds a table. " \
            "To free 6 KB, add no-console to PARTS in boards/%s/board.mk\n",
            board, flash, free, board > "/dev/stderr"
        exit 1
    }
}'
