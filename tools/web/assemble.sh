#!/bin/sh
# assemble.sh TEMPLATE STYLE SCRIPT FILE...: writes the page. A file is a
# WebAssembly module, or a board's HTML.
set -eu
. tools/web/embed.sh
template=$1 style=$2 script=$3
shift 3

# Only this script may run.
hash=$(node -p 'require("crypto").createHash("sha256")
    .update(fs.readFileSync(0)).digest("base64")' <"$script")

sed "s|@SCRIPT_HASH@|$hash|; s|@VERSION@|$(cat VERSION)|" "$template" | while IFS= read -r line; do
    case $line in
    '<!-- style -->') printf '<style>%s</style>\n' "$(cat "$style")" ;;
    '<!-- script -->') printf '<script type="module">' && cat "$script" && echo '</script>' ;;
    '<!-- files -->')
        for file; do
            case $file in
            *.html) cat "$file" ;;
            *) embed "${file##*/}" "$file" ;;
            esac
        done
        ;;
    *) printf '%s\n' "$line" ;;
    esac
done
