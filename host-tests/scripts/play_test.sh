#!/bin/sh
# fiammiferi-play, the stock simavr, and the console examples in the manual.
. host-tests/scripts/common.sh
PATH="$build:$PATH"

check "no terminal" fails "needs a terminal" fiammiferi-play </dev/null
check "no such board" fails "no board 'due'.*uno-keypad" fiammiferi-play --board due
check "not an image" fails "not a readable .hex" fiammiferi-play -c --image README.md
echo precious >"$scratch/notes"
check "not an EEPROM" fails "left as it is" fiammiferi-play -c --eeprom "$scratch/notes"
check "and it is" 0 "^precious" cat "$scratch/notes"
head -c 1024 README.md >"$scratch/notes"
check "nor is any 1,024 bytes" fails "not a Fiammiferi save" fiammiferi-play -c -e "$scratch/notes"
check "and they stay" 0 "^$" sh -c "head -c 1024 README.md | cmp - '$scratch/notes'"
check "full output" fails "cannot write to standard output" sh -c "fiammiferi-play -c -n >/dev/full"
full_disk() {
    (ulimit -f 0 && say show fiammiferi-play -c -e "$scratch/full" 2>&1) | cat
}
check "a full disk" 0 "cannot write .*/full" full_disk
killed_after_a_move() {
    mkfifo "$scratch/in" "$scratch/out"
    fiammiferi-play -c -e "$scratch/killed" <"$scratch/in" >"$scratch/out" &
    { echo "take 2 1" && grep -q ok <&3 && kill -KILL $!; } >"$scratch/in" 3<"$scratch/out"
    say show fiammiferi-play -c -e "$scratch/killed"
}
check "a kill loses nothing" 0 "piles (3 0 3|1 2 3|3 2 1)" killed_after_a_move
check "no last newline, CR LF, blank lines" 0 "help\|V 1 3\|ok\|P 1 1\|ok\|$" \
    sh -c "printf '\r\n  \nsolve 3 3 3\r\nsolve 1' | fiammiferi-play -c -n"

# Right, Enter and q, typed into a real terminal.
in_terminal() {
    { sleep 0.5 && printf '\033OC\r' && sleep 0.5 && printf q; } |
        TERM=xterm script --quiet --return --command "stty cols 80 rows 24; $1" /dev/null
}
check "keys in a terminal" 0 "Enter.*machine takes [123] 2.*\[\?1049l" in_terminal fiammiferi-play
check "were saved" 0 "piles (3 0 3|1 2 3|3 2 1)" say show fiammiferi-play --console
quit_key() {
    { sleep 0.5 && printf '\033OC\r' && sleep 1 && printf '\034'; } |
        TERM=xterm script --quiet --command "ulimit -c 0; env --default-signal=QUIT fiammiferi-play -e $scratch/quit" /dev/null
    say show fiammiferi-play -c -e "$scratch/quit"
}
check "also after Ctrl-backslash" 0 "piles (3 0 3|1 2 3|3 2 1)\|your turn\|ok\|$" quit_key

# Runs that share a file take turns, or are refused.
lose_at_once() {
    for _ in 1 2 3; do
        say "new;take 2 1;take 1 3;take 3 3;take 1 1;take 2 1;take 3 1;take 1 1;take 2 1;take 3 1" fiammiferi-play -c -e "$scratch/shared" &
    done
    wait
    say stats fiammiferi-play -c -e "$scratch/shared"
}
check "three runs at once" 0 "level 5: wins 0, with help 0, losses 3," lose_at_once
check "a file in use" fails "another fiammiferi-play is using .*--no-save" \
    say show flock "$scratch/shared" fiammiferi-play -c -e "$scratch/shared"

check "stock simavr" fails "Fiammiferi $(cat VERSION); type help" \
    timeout 1 simavr -m atmega328p -f 16000000 "$build/uno-keypad/fiammiferi.elf"

# A ```console block is one visit to a new board; lines with "> " are typed.
awk -v folder="$scratch" '/^```console/ { file = folder "/example" ++count; next }
    /^```/ { file = "" } file { print >file }' README.md docs/*.md
replay() {
    sed -n 's/^> //p' "$1" | fiammiferi-play --console --no-save | sed 1d >"$scratch/replies"
    grep -v '^> ' "$1" | diff - "$scratch/replies"
}
for example in "$scratch"/example*; do
    check "$(head -n 1 "$example")" 0 "^$" replay "$example"
done

# Our names for the pins, against Arduino's own tables.
arduino_pins() {
    awk '/digital_pin_to_port_PGM/ { table = 1 } /digital_pin_to_bit_mask_PGM/ { table = 2 }
        /};/ { table = 0 } { sub(/\/[\/*].*/, "") }
        table == 1 && match($0, /P[A-L][ \t]*,/) { port[ports++] = substr($0, RSTART + 1, 1) }
        table == 2 && /_BV/ { gsub(/[^0-7]/, ""); bit[bits++] = $0 }
        /define PIN_A0/ { gsub(/[()]/, ""); analog = $3 }
        END { for (i = 0; i < 14; i++) print "D" i, port[i], bit[i]
              for (i = 0; i < 6; i++) print "A" i, port[analog + i], bit[analog + i] }' \
        "$ARDUINO_CORE/variants/$1/pins_arduino.h"
}
compare_pins() {
    arduino_pins "$1" >"$scratch/theirs"
    grep -o "X([DA][^)]*)" "boards/pins_$2.h" | tr -d "X(),'" | diff "$scratch/theirs" -
}
check "the Uno's pins" 0 "^$" compare_pins standard atmega328p
check "the Mega's pins" 0 "^$" compare_pins mega atmega2560
finish
