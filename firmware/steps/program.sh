# shellcheck shell=bash
# The program lives in one of two folders, a and b, and `current` points to the one in use.
# An upgrade is built in the other, so that one that fails leaves the table working.

# SDL loads Mesa to draw without a desktop, and ALSA to play. alsa-utils brings the library,
# whose own name differs between the releases.
PACKAGES=(python3-venv libdrm2 libgbm1 libegl1 libgles2 libgl1-mesa-dri alsa-utils)
SPARE= # the folder that is not in use, once build_program has run

install_packages() {
    step "System packages"
    local package missing=()
    for package in "${PACKAGES[@]}"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null || true)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    run apt-get update
    run env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install --yes --no-install-recommends "${missing[@]}"
}

build_program() {
    step "The program"
    if [ "$(readlink "$PROGRAM/current")" = a ]; then SPARE=b; else SPARE=a; fi
    local venv=$PROGRAM/$SPARE work=$PROGRAM/work name
    run rm -rf "$venv" "$work"
    # pip builds where the source is, and would leave root's files in the parent's copy.
    # It works on the card, too: a Zero 2's /tmp may be a small part of its memory.
    run mkdir -p "$work/source"
    while read -r name; do
        run cp -r "$FIRMWARE/../$name" "$work/source"
    done <"$FIRMWARE/program-files.txt"
    run "$ROOT/usr/bin/python3" -m venv "$venv"
    local pip=(env "TMPDIR=$work" "$venv/bin/pip" install --no-cache-dir)
    run "${pip[@]}" --only-binary :all: --require-hashes --requirement "$FIRMWARE/lock/$RELEASE.txt"
    # With no index, a package that the lock lacks is an error, and is never fetched unchecked.
    run "${pip[@]}" --no-index --no-build-isolation "$work/source"
    run rm -rf "$work"
    run chmod -R a+rX "$venv"
    run "$venv/bin/toctoc" --version
}

switch_program() {
    step "Switching to the new program"
    local old=a playing=false
    [ "$SPARE" = b ] || old=b
    if systemd_is_running; then
        run systemctl daemon-reload
        if systemctl --quiet is-active toctoc.service; then playing=true; fi
        run systemctl stop toctoc.service
    fi
    run sync
    run ln -sfn "$SPARE" "$PROGRAM/next"
    run mv -fT "$PROGRAM/next" "$PROGRAM/current"
    if $playing; then run systemctl --no-block start toctoc.service; fi
    run rm -rf "${PROGRAM:?}/$old"
}

remove_program() {
    step "The program"
    run rm -rf "$PROGRAM"
}
