#!/bin/sh
# coverage.sh BUILD: sums gcov's branch counts by folder, and fails below 95%.
set -eu
status=0
for objects in unit/firmware/game unit/firmware/save unit/firmware/session \
    unit/firmware/view unit/firmware/screens unit/firmware/console \
    unit/firmware/display unit/firmware/app unit-solver/tools/solver; do
    gcov --branch-probabilities --no-output "$1/host/$objects"/*.gcda |
        awk -v folder="${objects#*/}/" -F "[:% ']+" '
            /^File/ { is_ours = index($2, folder) == 1 }
            /^Taken at least once/ && is_ours { taken += $5 * $7 / 100; all += $7 }
            END {
                printf "%-18s %5.1f%% of %d branches\n", folder, 100 * taken / all, all
                exit taken < 0.95 * all
            }' || status=1
done
exit $status
