# shellcheck shell=sh
# Sourced by each script test, whose argument is the build folder.
set -eu
unset MAKEFLAGS MAKELEVEL BOARD BUILD DESTDIR PORT PREFIX PROGRAMMER
build=$(cd "$1" && pwd)
export build
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TOOLCHAINS="${TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/fiammiferi}"
export HOME="$scratch/home" XDG_STATE_HOME=
passed=0 failed=0

# check DESCRIPTION STATUS PATTERN COMMAND...: the command must end with this
# status (0, or "fails"), and its output, as one line, must match the pattern.
check() {
    description=$1 wanted=$2 pattern=$3
    shift 3
    status=0
    "$@" >"$scratch/output" 2>&1 || status=fails
    if [ "$status" = "$wanted" ] &&
        { tr '\n' '|' <"$scratch/output" && echo; } | grep -Eq -- "$pattern"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $description; wanted status $wanted and /$pattern/, got $status and:"
        tail -n 20 "$scratch/output"
    fi
}

# say LINES COMMAND...: runs the command with these lines, split at ';', as input.
say() {
    lines=$1
    shift
    echo "$lines" | tr ';' '\n' | "$@"
}

finish() {
    echo "$(basename "$0" .sh): $passed passed, $failed failed"
    [ "$failed" = 0 ]
}
