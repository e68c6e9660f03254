# shellcheck shell=bash
# Every change goes through `run` or `put`, which is what makes a dry run complete.

STEP=

step() {
    STEP=$1
    echo "== $STEP"
}

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

report_failure() {
    [ "$BASH_SUBSHELL" = 0 ] || return
    fail "stopped at \"$STEP\". Mend the cause above (is the Pi online, is the card full?)" \
        "and run this again. Settings and saves are untouched."
}

finish() {
    run sync
    if $DRY_RUN; then echo "That was a dry run: nothing has changed."; else echo "$1"; fi
}

run() {
    if $DRY_RUN; then echo "would run: $*"; else "$@"; fi
}

# put SOURCE TARGET [MODE]: a power cut leaves the old file or the new one, never half of one.
put() {
    local source=$1 target=$2 mode=${3:-}
    if cmp -s "$source" "$target"; then
        return
    elif $DRY_RUN; then
        echo "would write: $target"
        return
    fi
    mkdir -p "$(dirname "$target")"
    cat "$source" >"$target.new"
    [ -z "$mode" ] || chmod "$mode" "$target.new"
    sync "$target.new"
    mv -f "$target.new" "$target"
    echo "wrote $target"
}

# False while an image is being prepared in a chroot.
systemd_is_running() {
    [ -d "$ROOT/run/systemd/system" ]
}

SCRATCH=$(mktemp -d)
trap 'rm -rf --one-file-system "$SCRATCH"' EXIT
