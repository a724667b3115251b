#!/bin/sh
# describe_board.sh BOARD BUILT MCU PROTOCOL BAUDS PARTS: a board as the page
# holds it: its facts, what its READMEs say, its pictures and its image.
set -eu
. tools/web/embed.sh
board=$1 built=$2
folder=boards/$board

# section README HEADING: that part, without its pictures and its pin table.
section() {
    sed -nE "/^## ($2)\$/,/^## /p" "$1" | grep -vE '^(## |!\[|\||<!--)' || true
}

# slot NAME LANGUAGE: Markdown from standard input. Links become plain words.
slot() {
    printf '<div data-slot="%s" lang="%s">' "$1" "$2"
    sed -E 's/\[([^]]*)\]\([^)]*\)/\1/g' | cmark-gfm --extension table
    printf '</div>'
}

printf '<template data-board="%s" data-mcu="%s" data-protocol="%s" data-bauds="%s" data-parts="%s" data-arduino="%s">' \
    "$board" "$3" "$4" "$5" "$6" "$(sed -n 's/^#define BOARD_ARDUINO "\(.*\)"/\1/p' "$folder/board.h")"
for readme in "$folder"/README*.md; do
    [ -e "$readme" ] || continue
    language=$(echo "${readme##*/README}" | sed 's/\.md$//; s/^\.//; s/^$/en/')
    awk -v RS= 'NR == 2' "$readme" | slot about "$language"
    section "$readme" 'Parts|Componenti' | slot parts "$language"
    section "$readme" 'Wiring|Collegamenti' | slot wiring "$language"
    [ "$language" != en ] || sed -n '/^<!-- pins -->$/,/^$/p' "$readme" | sed 1d | slot pins en
done
echo '</template>'

for file in "$folder"/*.svg "$built"/fiammiferi.bin "$built"/fiammiferi.arduboy; do
    [ ! -e "$file" ] || embed "$board/${file##*/}" "$file"
done
