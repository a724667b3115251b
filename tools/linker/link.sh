#!/bin/sh
# link.sh ORDERER ELF ARGUMENT...: links twice. The first image shows who calls whom,
# and the second has its functions in the order that makes most calls short.
set -eu
orderer=$1 elf=$2
shift 2

avr-gcc "$@" -Wl,--verbose,-Map="$elf.map" -o "$elf" >"$elf.log"
{
        # A library's sections share their names, so each is named with its file.
    sed -n '/^Linker script and memory map/,/^\.data/p' "$elf.map" | awk '
        /^ \.text\./ {
            name = $1
            if (NF == 1) { getline } else { $1 = ""; $0 = $0 }
            file = match($0, /\([^()]*\)$/) ? "*:" substr($0, RSTART + 1, RLENGTH - 2) : "*"
            print "section", $1, $2, file "(" name ")"
        }'
avr-objdump -d "$elf" | sed -nE 's/^ *([0-9a-f]+):.*\tr?(call|jmp)\t.*; +(0x[0-9a-f]+).*/call \1 \3/p'
} | "$orderer" >"$elf.order"

# The log holds the linker's own script, between two rules.
sed -e '1,/^=====/d; /^=====/,$d' -e "/^ *\*(\.text)\$/r $elf.order" "$elf.log" >"$elf.ld"
avr-gcc "$@" -T "$elf.ld" -o "$elf"
