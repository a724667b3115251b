#!/bin/bash
# host_times.sh BUILD: times what runs on the computer, by the wall clock.
set -eu
build=$1
scratch=$build/timed
unset MAKEFLAGS MAKELEVEL

timed() {
    TIMEFORMAT="  $(printf '%-54s' "$1") %6R s"
    shift
    time "$@" >"$build/timed.log" 2>&1 || {
        echo "That failed: see $build/timed.log" >&2
        exit 1
    }
}

table() {
    "$build/fiammiferi-table" "$@" >/dev/null
}

echo
echo "On this computer, with $(getconf _NPROCESSORS_ONLN) cores"
timed "fiammiferi-table, 3 3 3" table 3 3 3
timed "fiammiferi-table, 8 piles of 15 (490,313 rows)" table 15,15,15,15,15,15,15,15
timed "the same as CSV" table --csv 15,15,15,15,15,15,15,15
timed "only the P rows of 3 piles of 178" table --only-p 178 178 178
timed "fiammiferi-table, 11 times that (5,476,184 rows)" table 21,21,21,21,21,21,21,22
rm -rf "$scratch"
timed "make, from clean" make BUILD="$scratch"
rm -rf "$scratch"
timed "make test, from clean" make BUILD="$scratch" test
rm -rf "$scratch" "$build/timed.log"
