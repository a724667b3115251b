#!/bin/sh
# check_includes.sh: fails if a file includes from a folder that it may
# not see, or touches a part of the saved state that it does not own.
set -eu
cd firmware
status=0

complain() {
    if [ -n "$2" ]; then
        printf '%s:\n%s\n' "$1" "$2" >&2
        status=1
    fi
}

# may_see FOLDER OTHERS: besides itself.
may_see() {
    checked="$checked|$1"
    complain "$1/ may include only from $2" \
        "$(grep -rnE '#include ["D].*[a-z]/' "$1" | grep -vE "#include (\"|DEF_FILE.)\.\./($2)/[a-z_0-9]+(\.h\"|\))$" || true)"
}

checked=none
may_see base none
may_see game base
may_see save 'base|game'
may_see session 'base|game|save'
may_see view 'base|game'
may_see screens 'base|game|save|session|view'
may_see console 'base|game|save|session|view'
may_see display 'base|game|view'
may_see app 'base|game|save|session|view|screens|console'
may_see drivers 'base|view|display'
may_see avr 'base|game|save|view|console|app|drivers'
complain "These folders have no rule here" "$(printf '%s\n' */ | grep -vE "^($checked)/" || true)"

complain "Only drivers/ and avr/ may know the chip or the board" \
    "$(grep -rnE '#include (<(avr|util)/|"board.h")' . | grep -vE '^./(drivers/|avr/|base/checksum.h:)' || true)"

complain "A text that a number picks must be picked by PICK, which checks their order" \
    "$(grep -rnE '\b(TEXT|SAY)_[A-Z_0-9]+ \+' . | grep -vE 'TEXT_[A-Z_]*(SECTION|MAX|TITLES) \+|^./view/text.h' || true)"

complain "No screen may know which display there is" \
    "$(grep -rnE 'device_has_(pixels|matrix)' screens app session console | grep -v '^screens/self_test.c' || true)"

complain "An enum with a name must be PACKED; base/compiler.h says why" \
    "$(grep -rnE '^enum [a-z_0-9]+ \{' . || true)"

# save/saved.h names each part's owner in a comment.
complain "These do not own that part of the saved state" "$(
    grep -rnoE 'saved\.[a-z_]{2,}' --include='*.[ch]' . | while IFS=':' read -r file line use; do
        grep -qE " ${use#saved.}(\[.*\])?; +// ${file#./}\$" save/saved.h || echo "$file:$line: $use"
    done
)"

cd ../web
complain "The page's C stands in for drivers/ and avr/, and may include neither" \
    "$(grep -rnE '#include "' wasm | grep -vE '"((base|game|save|session|view|screens|console|display|app|solver|web/wasm)/|../../boards/chips.def)' || true)"
complain "No part of the page may import from another; what they share lies in page/" \
    "$(grep -rnE 'from "\.\./[a-z]+/' page || true)"
exit $status
