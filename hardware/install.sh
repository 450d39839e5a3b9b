#!/usr/bin/env bash
# Turns Raspberry Pi OS Lite into the box. Every step looks before it acts, so the same command
# installs, upgrades and repairs.
set -euo pipefail
umask 022

CLONE=$(cd "$(dirname "$(readlink -f "$0")")/.." && pwd)
SYSTEM=$CLONE/hardware/system
BOOT_CONFIG=/boot/firmware/config.txt
PROGRAM=/opt/tablebox
SETTINGS=/etc/tablebox
SAVES=/var/lib/tablebox
PYTHON=/usr/bin/python3
# lgpio and spidev would need a compiler under pip.
PACKAGES=(python3-venv python3-lgpio python3-spidev dbus polkitd)
# Raspberry Pi OS gives the devices to these.
DEVICE_GROUPS=(gpio i2c spi video audio)
declare -A FILES=(
    [tablebox.service]=/etc/systemd/system/tablebox.service
    [poweroff.rules]=/etc/polkit-1/rules.d/50-tablebox.rules
    [journald.conf]=/etc/systemd/journald.conf.d/tablebox.conf
    [screen.rules]=/etc/udev/rules.d/90-tablebox-screen.rules
    [modules.conf]=/etc/modules-load.d/tablebox.conf
    [tablebox]=/usr/local/bin/tablebox
)
changed=
needs_reboot=
starter=

usage() {
    cat <<END
usage: sudo hardware/install.sh              install or upgrade
       sudo hardware/install.sh --starter    the same, for a box with no lamps, piezo or die
       sudo hardware/install.sh --uninstall  remove the program; keep saves, settings and boards
       sudo hardware/install.sh --purge      remove those too
END
}

fail() {
    echo "install.sh: $1" >&2
    exit 2
}

change() {
    echo "* $1"
    changed=yes
}

systemd_runs() { [[ -d /run/systemd/system ]]; }

install_packages() {
    local package missing=()
    for package in "${PACKAGES[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    change "Installing ${missing[*]}"
    apt-get update -qq || echo "Could not refresh the package lists; trying the old ones." >&2
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" ||
        fail "apt failed (see above). It needs a network and Raspberry Pi OS's package sources"
}

install_user() {
    local group
    if ! id tablebox &>/dev/null; then
        change "Adding the user tablebox"
        useradd --system --user-group --home-dir "$SAVES" --shell /usr/sbin/nologin tablebox
    fi
    for group in "${DEVICE_GROUPS[@]}"; do
        [[ " $(id -nG tablebox) " == *" $group "* ]] && continue
        change "Adding tablebox to the group $group"
        groupadd --system --force "$group"
        usermod --append --groups "$group" tablebox
    done
}

# Sorted and undated, so that the same source always makes the same bytes.
pack_source() {
    tar -C "$CLONE" -c --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=a=rX,u+w \
        --exclude=__pycache__ --exclude='*.egg-info' pyproject.toml README.md LICENSE NOTICE firmware
}

# A release is built beside the one in use, so a failed upgrade leaves a box that still plays.
install_program() {
    local release old
    release=$PROGRAM/$({ pack_source && "$PYTHON" --version; } | sha256sum | cut -c1-12)
    if [[ $(readlink "$PROGRAM/current") != "$release" || ! -x $release/bin/tablebox ]]; then
        change "Building the program in $release"
        if ! build_release "$release"; then
            rm -rf "$release"
            fail "the program did not build (see above). Any version installed before is still there"
        fi
        sync
        ln -sfn "$release" "$PROGRAM/next"
        mv -T "$PROGRAM/next" "$PROGRAM/current"
    fi
    for old in "$PROGRAM"/*; do
        [[ $old == "$release" || $old == "$PROGRAM/current" ]] && continue
        change "Removing $old"
        rm -rf "$old"
    done
}

# pip builds from a copy, because it would leave root's files in the clone.
build_release() {
    "$PYTHON" -m venv --clear --system-site-packages "$1" &&
        mkdir "$1/source" &&
        pack_source | tar -x -C "$1/source" &&
        "$1/bin/pip" install --quiet --disable-pip-version-check --no-cache-dir --prefer-binary \
            "$1/source[pi]" &&
        rm -rf "$1/source" &&
        "$1/bin/tablebox" --help >/dev/null
}

install_data() {
    if [[ ! -d $SETTINGS/boards || ! -d $SAVES ]]; then
        change "Making $SETTINGS/boards and $SAVES"
        mkdir -p "$SETTINGS/boards"
        install -d -o tablebox -g tablebox "$SAVES"
    fi
    if [[ ! -e $SETTINGS/settings.toml ]]; then
        change "Writing $SETTINGS/settings.toml"
        install -m 644 "$SYSTEM/settings.toml" "$SETTINGS/settings.toml"
    fi
    [[ $starter ]] || return 0
    if grep -qiE '^[[:space:]]*(\[[[:space:]]*fitted|fitted[[:space:]]*[.=])' "$SETTINGS/settings.toml"; then
        echo "The parts are as [fitted] in $SETTINGS/settings.toml says."
        return
    fi
    change "Noting in $SETTINGS/settings.toml that no lamps, piezo or die are fitted"
    sed -i '/^#\[fitted\]/,/^#die/{s/^#//;s/true/false/}' "$SETTINGS/settings.toml"
    grep -q '^\[fitted\]' "$SETTINGS/settings.toml" ||
        printf '\n[fitted]\nlamps = false\npiezo = false\ndie = false\n' >>"$SETTINGS/settings.toml"
}

install_files() {
    local name mode
    for name in "${!FILES[@]}"; do
        cmp -s "$SYSTEM/$name" "${FILES[$name]}" && continue
        change "Writing ${FILES[$name]}"
        [[ $name == tablebox ]] && mode=755 || mode=644
        install -D -m "$mode" "$SYSTEM/$name" "${FILES[$name]}"
    done
    if ! systemctl is-enabled --quiet tablebox; then
        change "Enabling the service"
        systemctl enable --quiet tablebox
    fi
}

warn_of_taken_pins() {
    "$PROGRAM/current/bin/python" -I -m tablebox.devices.overlays "$SETTINGS/settings.toml"
}

edit_boot_config() {
    local result
    result=$(PYTHONPATH=$CLONE/firmware "$PYTHON" -B "$SYSTEM/boot_config.py" "$1" "$BOOT_CONFIG") || exit 2
    [[ $result ]] || return 0
    change "Editing $BOOT_CONFIG"
    needs_reboot=yes
}

install_box() {
    [[ -f $BOOT_CONFIG ]] ||
        fail "there is no $BOOT_CONFIG: this is for Raspberry Pi OS, Bookworm or later"
    install_packages
    install_program
    install_user
    install_data
    install_files
    warn_of_taken_pins
    edit_boot_config add
    [[ $changed ]] || return 0
    if systemd_runs; then
        systemctl daemon-reload
        systemctl try-restart --no-block tablebox
    fi
    if [[ $needs_reboot ]] || ! systemd_runs; then
        echo "Installed. Now: sudo reboot, and then: tablebox doctor"
    else
        systemctl start --no-block tablebox
        echo "Installed. Saves and settings are as they were."
    fi
}

remove() {
    local path
    for path; do
        [[ -e $path ]] || continue
        change "Removing $path"
        rm -rf "$path"
    done
}

# Packages and groups stay: other programs may use them.
uninstall_box() {
    if [[ -e ${FILES[tablebox.service]} ]]; then
        if systemd_runs; then
            systemctl stop tablebox
            # Or a service that could not start would stay listed as failed.
            systemctl reset-failed tablebox 2>/dev/null || true
        fi
        systemctl disable --quiet tablebox
    fi
    remove "${FILES[@]}" "$PROGRAM"
    if systemd_runs; then systemctl daemon-reload; fi
    if [[ -f $BOOT_CONFIG ]]; then edit_boot_config remove; fi
}

purge_data() {
    remove "$SETTINGS" "$SAVES"
    # From 1000 up it is somebody's login, and not the user that we added.
    if id tablebox &>/dev/null && (($(id -u tablebox) < 1000)); then
        change "Removing the user tablebox"
        userdel tablebox
    fi
}

case $#:${1-} in
0: | 1:--starter | 1:--uninstall | 1:--purge) ;;
1:-h | 1:--help) usage && exit ;;
*) fail "cannot understand '$*': try --help" ;;
esac
((EUID == 0)) || fail "run it with sudo"

case ${1-} in
"") install_box ;;
--starter) starter=yes && install_box ;;
--uninstall)
    uninstall_box
    if [[ -d $SAVES ]]; then echo "Kept $SAVES and $SETTINGS; --purge removes them."; fi
    ;;
--purge)
    uninstall_box
    purge_data
    ;;
esac
# The next thing that happens to this box may be a pulled plug.
if [[ $changed ]]; then sync; else echo "Nothing to change."; fi
