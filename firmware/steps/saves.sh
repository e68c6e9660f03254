# shellcheck shell=bash
# The folder for saves, and the partition that can hold it. Nothing here formats or deletes.

SAVES_UNIT=var-lib-toctoc.mount
MARK=.toctoc-saves

check_partition() {
    step "Looking at $1"
    local partition=$1 kind place
    if $DRY_RUN && [ "$(id -u)" != 0 ]; then fail "looking at $partition needs root. Use sudo."; fi
    kind=$(blkid --probe --match-tag TYPE --output value "$partition" || true)
    [ "$kind" = ext4 ] ||
        fail "$partition is not an ext4 partition. lsblk -f lists them all, and" \
            "sudo mkfs.ext4 PARTITION erases one and makes it ext4."
    place=$(findmnt --noheadings --first-only --output TARGET --source "$partition" || true)
    [[ $place == "" || $place == "$STATE" ]] ||
        fail "$partition is in use, at $place. Saves need a partition of their own."
    [ -n "$place" ] || run check_empty "$partition"
}

# A partition that held saves before counts as empty.
check_empty() {
    local partition=$1 place=$SCRATCH/look other=
    mkdir "$place"
    mount "$partition" "$place" --read-only
    [ -e "$place/$MARK" ] ||
        other=$(find "$place" -mindepth 1 -maxdepth 1 ! -name lost+found -print -quit)
    umount "$place"
    [ -z "$other" ] || fail "$partition has other files on it. Saves need an empty partition."
}

move_saves() {
    step "The partition for saves"
    local partition=$1 uuid
    uuid=$(blkid --probe --match-tag UUID --output value "$partition")
    sed "s/@UUID@/$uuid/" "$FIRMWARE/system/$SAVES_UNIT" >"$SCRATCH/$SAVES_UNIT"
    if cmp -s "$SCRATCH/$SAVES_UNIT" "$UNITS/$SAVES_UNIT"; then return; fi
    if systemd_is_running; then run systemctl stop toctoc.service; fi
    run copy_saves_to "$partition"
    if mountpoint --quiet "$STATE"; then run umount "$STATE"; fi
    put "$SCRATCH/$SAVES_UNIT" "$UNITS/$SAVES_UNIT"
    run systemctl enable "$SAVES_UNIT"
}

# A partition that held saves before keeps its own.
copy_saves_to() {
    local partition=$1 place=$SCRATCH/saves
    mkdir "$place"
    mount "$partition" "$place"
    if [ ! -e "$place/$MARK" ]; then
        touch "$place/$MARK"
        [ ! -d "$STATE" ] || cp -a "$STATE/." "$place"
    fi
    chown -R --no-dereference toctoc:toctoc "$place"
    umount "$place"
}

own_saves() {
    step "Saves"
    run mkdir -p "$STATE"
    run chown -R --no-dereference toctoc:toctoc "$STATE"
}

release_saves() {
    step "Saves"
    # The user's number is about to be free for anyone.
    [ ! -d "$STATE" ] || run chown -R --no-dereference root:root "$STATE"
    [ -e "$UNITS/$SAVES_UNIT" ] || return 0
    if mountpoint --quiet "$STATE"; then run umount "$STATE"; fi
    run systemctl disable "$SAVES_UNIT"
    run rm -f "$UNITS/$SAVES_UNIT"
}
