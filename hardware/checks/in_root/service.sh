#!/usr/bin/env bash
# Runs in the booted root, to try the unit under a real systemd.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/common.sh"

eventually() {
    for _ in {1..90}; do "$@" && return; sleep 1; done
    journalctl -n 20 -u tablebox --no-pager
    false
}
logged() { journalctl -u tablebox --no-pager | grep "$1" >/dev/null; }
property() { systemctl show --value -p "$1" tablebox; }
restarted_since() { systemctl is-active --quiet tablebox && [[ $(property MainPID) != "$1" ]]; }

expect "the firmware starts at boot, and says that this is no Pi" eventually logged 'not a Raspberry Pi'
expect "the unit waits for no network" not grep -E 'network|sysinit|basic' <<<"$(property After)"

# With no pins the firmware cannot go on, so a stand-in takes its place under the same unit.
mkdir -p /run/systemd/system/tablebox.service.d
cat >/run/systemd/system/tablebox.service.d/stand-in.conf <<END
[Service]
ExecStart=
ExecStart=/opt/tablebox/current/bin/python /clone/hardware/checks/in_root/stand_in.py
END
systemctl daemon-reload
expect "it is up once it says so" systemctl restart tablebox
expect "it can write saves and scratch files" eventually logged 'wrote its files'
expect "it cannot make a network socket" eventually logged 'no network socket'

pid=$(property MainPID)
kill -KILL "$pid"
expect "it comes back after a crash" eventually restarted_since "$pid"
pid=$(property MainPID)
kill -USR1 "$pid"
expect "it comes back after a hang" eventually restarted_since "$pid"
expect "by the watchdog" logged 'Watchdog timeout'

pid=$(property MainPID)
rm /etc/modules-load.d/tablebox.conf
expect "the installer repairs a running box" /clone/hardware/install.sh
expect "and restarts the service" eventually restarted_since "$pid"

mount --bind -o ro /var/lib/tablebox /var/lib/tablebox
expect "it starts when its saves are read-only" systemctl restart tablebox
umount /var/lib/tablebox

expect "another user may not power off" not setpriv --reuid nobody --regid nogroup --clear-groups \
    systemctl --no-ask-password poweroff 2>/dev/null
echo 'done'
