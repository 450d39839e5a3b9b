#!/usr/bin/env bash
# What an owner does with the installer over the years, and what must be true after each step.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"
CONFIG=/boot/firmware/config.txt
SETTINGS=/etc/tablebox/settings.toml

installer() { /clone/hardware/install.sh "$@" &>/tmp/said || { tail -n 3 /tmp/said && false; }; }
as_box() { setpriv --reuid tablebox --regid tablebox --init-groups "$@"; }
quietly() { "$@" >/dev/null; }
owners_files() { cat $SETTINGS /etc/tablebox/boards/ours.toml /var/lib/tablebox/save | sha256sum; }

# The change time moves with any write, chmod or chown.
snapshot() { find /boot /clone /etc /opt /usr /var/{cache,lib} -printf '%p %C@\n' | sort | sha256sum; }

unchanged_by() {
    local before
    before=$(snapshot)
    installer "$@" && [[ $(snapshot) == "$before" ]] && grep -q 'Nothing to change' /tmp/said
}

install_and_upgrade() {
    local kept release
    mv $CONFIG /tmp/
    expect "refuses a computer that is no Pi" not installer
    mv /tmp/config.txt $CONFIG
    expect "refuses to run without sudo" not setpriv --reuid nobody /clone/hardware/install.sh
    expect "refuses an unknown option" not installer --unistall

    expect "installs" installer
    expect "with no compiler" not command -v gcc
    expect "sets I2C to 400 kHz" grep -qx dtparam=i2c_arm_baudrate=400000 $CONFIG
    expect "has the bootloader drive no pin" not grep -q ^gpio= $CONFIG
    expect "systemd-analyze verify is silent" test -z "$(systemd-analyze verify tablebox.service 2>&1)"
    expect "a second run changes no file" unchanged_by
    echo 'sound = maybe' >/tmp/mine.toml
    expect "the doctor finds settings in the caller's folder" grep -q '/tmp/mine.toml.*line 1' \
        <(cd /tmp && tablebox doctor --config mine.toml 2>&1)
    echo 'my notes' >/tmp/notes.txt
    expect "the doctor's report replaces no other file" not tablebox doctor --report /tmp/notes.txt
    expect "which is kept" grep -qx 'my notes' /tmp/notes.txt

    printf '[pins]\nlamps = [26, 27, 22, 23]\n' >$SETTINGS
    tablebox board export -o /etc/tablebox/boards/ours.toml
    as_box sh -c 'echo a game >/var/lib/tablebox/save'
    kept=$(owners_files)
    release=$(readlink /opt/tablebox/current)

    cp /clone/firmware/tablebox/__init__.py /tmp/
    echo 'raise SystemExit("a broken release")' >>/clone/firmware/tablebox/__init__.py
    expect "a broken upgrade fails" not installer
    expect "and leaves the old program working" quietly tablebox --help
    mv /tmp/__init__.py /clone/firmware/tablebox/

    touch /clone/firmware/tablebox/newer.py
    expect "upgrades" installer
    expect "to the new code" /opt/tablebox/current/bin/python -c 'import tablebox.newer'
    expect "removing the old" test ! -e "$release"
    expect "keeping saves, settings and boards" test "$(owners_files)" = "$kept"
}

uninstall() {
    local kept
    kept=$(owners_files)
    expect "uninstalls" installer --uninstall
    expect "stopping the service" test "$(systemctl show --value -p ActiveState tablebox)" = inactive
    expect "restoring config.txt" cmp $CONFIG /root/config.txt
    expect "keeping saves, settings and boards" test "$(owners_files)" = "$kept"
    expect "a second uninstall changes no file" unchanged_by --uninstall
    echo 'done'
}

reinstall_and_purge() {
    echo 'sound = maybe' >$SETTINGS
    expect "installs again over broken settings" installer
    expect "and says that they are" grep -q settings.toml /tmp/said
    cp /clone/firmware/tablebox/card/system/settings.toml $SETTINGS
    echo dtoverlay=gpio-shutdown >>$CONFIG
    expect "makes it a starter box" installer --starter
    expect "warning of an overlay on the OLED's clock" grep -q 'gpio-shutdown. takes BCM 3' /tmp/said
    expect "a second run changes no file" unchanged_by --starter
    expect "purges" installer --purge
    expect "leaving no file" test -z "$(find /boot /etc /opt /usr/local /var/lib -name '*tablebox*')"
    expect "and no user" not getent passwd tablebox
    useradd tablebox
    expect "purges where somebody's login is tablebox" installer --purge
    expect "keeping that login" quietly getent passwd tablebox
}

"$1"
