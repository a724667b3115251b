#!/bin/sh
# image_as_source.sh ELF: prints a header that the Arduino IDE builds into that image.
# The IDE's own table of vectors comes first, and leads into the image's handlers.
set -eu
bytes=$(mktemp)
trap 'rm -f "$bytes"' EXIT
avr-objcopy -O binary -j .text -j .data "$1" "$bytes"

echo '// Written by make: the image, from the end of its vectors on.'
echo '__attribute__((used, section(".vectors"))) const unsigned char image[] = {'
vectors=$(echo _VECTORS_SIZE | avr-gcc -mmcu="${MCU:?}" -include avr/io.h -E -P - | tail -n 1)
# shellcheck disable=SC2004 # it may be a product
od -An -v -tu1 -j "$(($vectors))" "$bytes" | sed -E 's/ +([0-9]+)/\1,/g'
echo '};'
avr-nm "$1" | awk '
    $2 == "T" && $3 ~ /^__vector_[0-9]+$/ {
        printf "extern \"C\" __attribute__((naked, used, externally_visible)) void %s() { asm(\"jmp 0x%s\"); }\n", $3, $1
    }
    $3 == "__init" { printf "int main() { asm(\"jmp 0x%s\"); }\n", $1 }'
