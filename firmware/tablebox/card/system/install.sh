#!/usr/bin/env bash
# Turns Raspberry Pi OS Lite into the box. Every step looks before it acts, so the same command
# installs, upgrades and repairs, and goes on after a power cut.
# It runs from a clone by way of hardware/install.sh, or with --card from the boot drive.
set -euo pipefail
umask 022

SYSTEM=$(cd "$(dirname "$0")" && pwd)
CLONE=${SYSTEM%/firmware/tablebox/card/system}
ON_THE_CARD=/boot/firmware/tablebox
BOOT_CONFIG=/boot/firmware/config.txt
PROGRAM=/opt/tablebox
SETTINGS=/etc/tablebox
SAVES=/var/lib/tablebox
PYTHON=/usr/bin/python3
# lgpio and spidev would need a compiler under pip. Raspberry Pi OS Lite comes with all three.
PACKAGES=(python3-venv python3-lgpio python3-spidev)
# Raspberry Pi OS gives the devices to these.
DEVICE_GROUPS=(gpio i2c spi video audio)
declare -A FILES=(
    [tablebox.service]=/etc/systemd/system/tablebox.service
    [tablebox-copy.socket]=/etc/systemd/system/tablebox-copy.socket
    [tablebox-copy@.service]=/etc/systemd/system/tablebox-copy@.service
    [tablebox-report.path]=/etc/systemd/system/tablebox-report.path
    [tablebox-report.service]=/etc/systemd/system/tablebox-report.service
    [journald.conf]=/etc/systemd/journald.conf.d/tablebox.conf
    [screen.rules]=/etc/udev/rules.d/90-tablebox-screen.rules
    [modules.conf]=/etc/modules-load.d/tablebox.conf
    [sound-level.conf]=/etc/systemd/system/alsa-restore.service.d/tablebox.conf
    [to-the-card.sh]=/usr/local/lib/tablebox/to-the-card.sh
    [tablebox]=/usr/local/bin/tablebox
)
UNITS=(tablebox.service tablebox-report.path)
OF_A_CARD=(/etc/systemd/system/{tablebox-card.service,userconfig.service.d/tablebox.conf})
OF_OLD_RELEASES=(/etc/polkit-1/rules.d/50-tablebox.rules)
ROOM_KB=400000
card=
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

# Unlike useradd, this leaves no lock behind if the power goes.
install_user() {
    local group lines=()
    for group in "${DEVICE_GROUPS[@]}"; do
        [[ " $(id -nG tablebox 2>/dev/null) " == *" $group "* ]] || lines+=("m tablebox $group")
    done
    ((${#lines[@]})) || return 0
    change "Adding the user tablebox, with permission to use the devices"
    systemd-sysusers --inline "u tablebox - - $SAVES" "${lines[@]}"
}

# Sorted and undated, so that the same source always makes the same bytes.
pack_source() {
    tar -C "$CLONE" -c --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=a=rX,u+w \
        --exclude=__pycache__ --exclude='*.egg-info' pyproject.toml README.md LICENSE NOTICE firmware
}

wheel_list() { echo "$SYSTEM/wheels-$("$PYTHON" -V | grep -oE '3\.[0-9]+').txt"; }

program_source() { if [[ $card ]]; then cat "$(wheel_list)"; else pack_source; fi; }

# A release is built beside the one in use, so a failed upgrade leaves a box that still plays.
install_program() {
    local release old
    release=$PROGRAM/$({ program_source && "$PYTHON" --version; } | sha256sum | cut -c1-12)
    if [[ $(readlink "$PROGRAM/current") != "$release" || ! -x $release/bin/tablebox ]]; then
        change "Building the program in $release"
        if ! { "build_from_${card:-clone}" "$release" && "$release/bin/tablebox" --help >/dev/null; }; then
            rm -rf "$release"
            fail "the program did not build (see above). Any version installed before is still there"
        fi
        sync
        ln -sfn "$release" "$PROGRAM/next"
        mv -T "$PROGRAM/next" "$PROGRAM/current"
        sync
    fi
    for old in "$PROGRAM"/*; do
        [[ $old == "$release" || $old == "$PROGRAM/current" ]] && continue
        change "Removing $old"
        rm -rf "$old"
    done
}

# pip builds from a copy, because it would leave root's files in the clone.
build_from_clone() {
    "$PYTHON" -m venv --clear --system-site-packages "$1" &&
        mkdir "$1/source" &&
        pack_source | tar -x -C "$1/source" &&
        "$1/bin/pip" install --quiet --disable-pip-version-check --no-cache-dir --prefer-binary \
            "$1/source[pi]" &&
        rm -rf "$1/source"
}

# A wheel at a time, each marked once it is on the card, so that a power cut loses little.
build_from_card() {
    local wheel count=0 wheels
    mapfile -t wheels < <(cut -d' ' -f3 "$(wheel_list)")
    if [[ ! -e $1/done/venv ]]; then
        "$PYTHON" -m venv --clear --without-pip --system-site-packages "$1" &&
            mkdir -p "$1/done/wheels" && sync && touch "$1/done/venv" || return
    fi
    for wheel in "${wheels[@]}"; do
        count=$((count + 1))
        [[ -e $1/done/$wheel ]] && continue
        echo "Unpacking $count of ${#wheels[@]}: $wheel"
        unpack "$wheel" "$1" && sync && touch "$1/done/$wheel" || return
        progress $((95 * count / ${#wheels[@]}))
    done
    printf '#!/bin/sh\nexec %s/bin/python -P -m tablebox "$@"\n' "$1" >"$1/bin/tablebox" &&
        chmod +x "$1/bin/tablebox"
}

# The box may not write bytecode, so it is made here, except for what only prints a board.
unpack() {
    local site
    site=$(echo "$2"/lib/python3*/site-packages)
    (cd "$SYSTEM" && grep -F "$1" "$(wheel_list)" | sha256sum --check --quiet) &&
        rm -rf "$2/draft" &&
        "$PYTHON" -m zipfile -e "$SYSTEM/$1" "$2/draft" &&
        "$PYTHON" -m compileall -q -d "$site" -x '/(fontTools|fpdf|tests|examples|docs)/' "$2/draft" &&
        cp -alf "$2/draft/." "$site" &&
        rm -rf "$2/draft"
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
    for name in "${UNITS[@]}"; do
        systemctl is-enabled --quiet "$name" && continue
        change "Enabling $name"
        systemctl enable --quiet "$name"
    done
    remove "${OF_OLD_RELEASES[@]}"
}

warn_of_taken_pins() {
    "$PROGRAM/current/bin/python" -I -m tablebox.devices.overlays "$SETTINGS/settings.toml"
}

edit_boot_config() {
    local result
    result=$(PYTHONPATH=$CLONE/firmware "$PYTHON" -B -m tablebox.card.boot_config "$1" "$BOOT_CONFIG") || exit 2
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
        systemctl start --no-block "${UNITS[@]}"
        echo "Installed. Saves and settings are as they were."
    fi
}

progress() { "$PYTHON" -I -S "$SYSTEM/progress.py" "$1" || true; }

# The system grows its partition during its first boots.
wait_for_room() {
    for _ in {1..150}; do
        (($(df -k --output=avail /opt | tail -n 1) > ROOM_KB)) && return
        sleep 2
    done
    fail "the card is full: the box needs $((ROOM_KB / 1000)) MB"
}

# A box that was set up from a clone brings its settings and boards along. Nothing is written over.
move_settings_to_the_card() {
    [[ -L $SETTINGS ]] && return
    if [[ -d $SETTINGS ]]; then
        change "Copying $SETTINGS to $ON_THE_CARD"
        local file
        for file in "$SETTINGS"/boards/*; do
            [[ -f $file ]] && bring "$file" "$ON_THE_CARD${file#"$SETTINGS"}"
        done
        [[ ! -f $SETTINGS/settings.toml ]] ||
            "$PROGRAM/current/bin/python" -I -m tablebox.card.old_settings {"$SETTINGS","$ON_THE_CARD"}/settings.toml
        sync
        mv --backup=numbered -T "$SETTINGS" "$SETTINGS.before-the-card"
    fi
    ln -s "$ON_THE_CARD" "$SETTINGS"
}

bring() {
    local target=$2
    if [[ -e $target ]] && ! cmp -s "$target" "$1"; then
        target=${2%.*}-of-the-old-box.${2##*.}
    fi
    cp "$1" "$target.new" && sync && mv "$target.new" "$target"
}

# `tablebox card` has already edited config.txt, and there may be no network for apt.
install_from_the_card() {
    mount -o remount,rw /boot/firmware 2>/dev/null || true
    modprobe i2c-dev || true
    progress 0
    [[ -e $(wheel_list) ]] || fail "this card has no libraries for $("$PYTHON" -V): use Bookworm or Trixie"
    LG_WD=/run "$PYTHON" -c 'import lgpio' || fail "this system has no python3-lgpio"
    wait_for_room
    install_program
    install_user
    move_settings_to_the_card
    install_data
    install_files
    warn_of_taken_pins
    rm -f "$ON_THE_CARD/problem.txt"
    sync
    systemctl disable --quiet --no-reload tablebox-card
    systemctl daemon-reload
    systemctl start --no-block "${UNITS[@]}"
    progress 100
}

# Nobody can log in to read the log. The unit stays, so the next boot tries again.
leave_the_cause() {
    local status=$?
    ((status)) || return 0
    {
        echo "Установка не удалась. Причина ниже. / The installation failed. The cause is below."
        tail -n 30 /run/tablebox-install.log
    } >/run/tablebox-problem.txt
    cmp -s /run/tablebox-problem.txt "$ON_THE_CARD/problem.txt" ||
        cp /run/tablebox-problem.txt "$ON_THE_CARD/problem.txt"
    sync
    progress failed
}

remove() {
    local path
    for path; do
        [[ -e $path || -L $path ]] || continue
        change "Removing $path"
        rm -rf "$path"
    done
}

# Packages and groups stay: other programs may use them.
uninstall_box() {
    if [[ -e ${FILES[tablebox.service]} ]] && systemd_runs; then
        systemctl stop tablebox
        systemctl stop tablebox-report.path tablebox-copy.socket 2>/dev/null || true
        # Or a service that could not start would stay listed as failed.
        systemctl reset-failed tablebox 2>/dev/null || true
    fi
    remove /etc/systemd/system/multi-user.target.wants/tablebox*
    remove "${FILES[@]}" /usr/local/lib/tablebox "${OF_A_CARD[@]}" "${OF_OLD_RELEASES[@]}" "$PROGRAM"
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
0: | 1:--card | 1:--starter | 1:--uninstall | 1:--purge) ;;
1:-h | 1:--help) usage && exit ;;
*) fail "cannot understand '$*': try --help" ;;
esac
((EUID == 0)) || fail "run it with sudo"

case ${1-} in
"") install_box ;;
--card)
    card=card
    if [[ ${INSIDE_THE_LOG-} ]]; then
        install_from_the_card
    else
        trap leave_the_cause EXIT
        INSIDE_THE_LOG=yes bash "$0" --card 2>&1 | tee /run/tablebox-install.log
        exit
    fi
    ;;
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
