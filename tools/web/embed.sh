# shellcheck shell=sh
# Sourced by the scripts that write the page.

# embed NAME FILE: as files.ts finds it again.
embed() {
    printf '<script type="application/gzip" data-file="%s">%s</script>\n' \
        "$1" "$(gzip -9n <"$2" | base64 -w0)"
}
