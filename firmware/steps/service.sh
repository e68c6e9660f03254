# shellcheck shell=bash
# The unprivileged user, the units, and the command on the PATH.

DEVICE_GROUPS=(audio gpio input render video)
# Pi OS's first-boot wizard and raspi-config start these, which would stop the table for good.
LOGIN_PROMPTS=(getty@tty1.service autovt@tty1.service)
declare -A SYSTEM_FILES=(
    [toctoc.service]=$UNITS/toctoc.service
    [toctoc-poweroff.socket]=$UNITS/toctoc-poweroff.socket
    [toctoc-poweroff@.service]=$UNITS/toctoc-poweroff@.service
    [toctoc-carry.socket]=$UNITS/toctoc-carry.socket
    [toctoc-carry@.service]=$UNITS/toctoc-carry@.service
    [journald.conf]=$ROOT/etc/systemd/journald.conf.d/toctoc.conf
    [gpio.rules]=$ROOT/etc/udev/rules.d/60-toctoc.rules
    [toctoc]=$ROOT/usr/local/bin/toctoc
)

has_user() {
    grep -q '^toctoc:' "$ROOT/etc/passwd"
}

# A parent may well have named their own login after the kit.
has_our_user() {
    grep -q '^toctoc:.*:/var/lib/toctoc:[^:]*/nologin$' "$ROOT/etc/passwd"
}

check_user() {
    if has_user && ! has_our_user; then
        fail "a login is named toctoc, which is the name that the service needs for itself." \
            "Write the card again with another user name."
    fi
}

add_user() {
    step "The service's user"
    local group
    for group in toctoc "${DEVICE_GROUPS[@]}"; do
        grep -q "^$group:" "$ROOT/etc/group" || run groupadd --system "$group"
    done
    has_user || run useradd --system --gid toctoc --no-create-home --home-dir /var/lib/toctoc \
        --shell /usr/sbin/nologin toctoc
    run usermod --append --groups "$(IFS=, && echo "${DEVICE_GROUPS[*]}")" toctoc
}

remove_user() {
    step "The service's user"
    if has_our_user; then run userdel toctoc; fi
}

install_service() {
    step "The service"
    local name mode
    for name in "${!SYSTEM_FILES[@]}"; do
        if [ "$name" = toctoc ]; then mode=755; else mode=644; fi
        put "$FIRMWARE/system/$name" "${SYSTEM_FILES[$name]}" "$mode"
    done
    run systemctl enable toctoc.service
    run systemctl mask "${LOGIN_PROMPTS[@]}"
}

remove_service() {
    step "The service"
    if [ -e "$UNITS/toctoc.service" ]; then
        if systemd_is_running; then run systemctl stop toctoc.service 'toctoc-*.socket'; fi
        run systemctl disable toctoc.service
        run systemctl unmask "${LOGIN_PROMPTS[@]}"
        run systemctl enable getty@tty1.service
    fi
    run rm -f "${SYSTEM_FILES[@]}"
    if systemd_is_running; then
        run systemctl daemon-reload
        run systemctl --no-block start getty@tty1.service
    fi
}
