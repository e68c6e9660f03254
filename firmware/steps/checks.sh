# shellcheck shell=bash
# Reasons to refuse, all found before the first change.

NEEDED_MB=900
RELEASE= # bookworm or trixie, once check_system has run

check_changeable() {
    if ! $DRY_RUN; then
        [ "$(id -u)" = 0 ] || fail "this needs root. Type: sudo bash $0"
        exec 9<"$ROOT/etc/passwd" # a lock that leaves no file behind
        flock --nonblock 9 || fail "another install.sh is running. Wait for it to end."
    fi
    [ -f "$BOOT/config.txt" ] ||
        fail "there is no /boot/firmware/config.txt. Use Raspberry Pi OS Lite, Bookworm or Trixie."
    if grep -qs '^overlayroot / ' "$ROOT/proc/self/mounts"; then
        fail "the read-only overlay is on, so every change would vanish. Switch it off in" \
            "sudo raspi-config (Performance Options), restart, and run this again."
    fi
    if grep -qsE '^\S+ / \S+ ro[, ]' "$ROOT/proc/self/mounts"; then
        fail "the card is read-only. To open it until the next start, type:" \
            "sudo mount -o remount,rw / && sudo mount -o remount,rw /boot/firmware"
    fi
    if grep -qsE '^\S+ /boot/firmware \S+ ro[, ]' "$ROOT/proc/self/mounts"; then
        fail "the boot partition is read-only. Type: sudo mount -o remount,rw /boot/firmware"
    fi
    check_boot_block
}

check_system() {
    local architecture free_mb
    RELEASE=$(sed -n 's/^VERSION_CODENAME=//p' "$ROOT/etc/os-release" | tr -d '"')
    case $RELEASE in
        bookworm | trixie) ;;
        *) fail "this system is \"$RELEASE\". Use Raspberry Pi OS Lite, Bookworm or Trixie." ;;
    esac
    # Not uname: the 32-bit system runs a 64-bit kernel.
    architecture=$(dpkg --print-architecture)
    [ "$architecture" = arm64 ] ||
        fail "this system is 32-bit, or not for a Pi ($architecture)." \
            "Use Raspberry Pi OS Lite (64-bit)."
    free_mb=$(df --block-size=1M --output=avail "$ROOT/" | tail -n 1)
    ((free_mb >= NEEDED_MB)) ||
        fail "the card has $((free_mb)) MB free, and $NEEDED_MB are needed. Delete some files."
    [ -f "$FIRMWARE/../pyproject.toml" ] ||
        fail "firmware/ is here without the rest. Copy the whole project to the Pi."
}

warn_of_desktop() {
    if [ -L "$UNITS/display-manager.service" ] &&
        [ "$(systemctl get-default)" = graphical.target ]; then
        echo "The desktop would keep the screen from the table. To start without it, first type:"
        echo "  sudo systemctl set-default multi-user.target"
    fi
}
