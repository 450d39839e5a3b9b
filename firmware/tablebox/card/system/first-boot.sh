#!/bin/sh
# Runs once, by the trigger in cmdline.txt or from Imager's script. It leaves a unit that
# installs the box at the next boot, since a unit can start again after a power cut.
here=$(dirname "$0")
cmdline=$here/../../cmdline.txt

arrange() {
    units=/etc/systemd/system
    install -D -m 644 "$here/tablebox-card.service" $units/tablebox-card.service &&
        install -D -m 644 "$here/no-wizard.conf" $units/userconfig.service.d/tablebox.conf &&
        mkdir -p $units/multi-user.target.wants &&
        ln -sf ../tablebox-card.service $units/multi-user.target.wants/ &&
        sync
}

# A Pi mounts this drive for ASCII alone, so Russian names would all read as question marks.
# A remount does not apply the option, but the restart that follows this script does.
allow_any_name() {
    sed -E '/utf8/!s|^([^#]\S*\s+/boot/firmware\s+vfat\s+\S+)|\1,utf8|' /etc/fstab >/etc/fstab.new &&
        sync && mv /etc/fstab.new /etc/fstab
}

# In place and at the same length, because FAT has no journal and this file starts the Pi.
remove_the_trigger() {
    rest=$(sed -E '1s/ systemd\.(run=[^ ]*first-boot\.sh|run_success_action=reboot|unit=kernel-command-line\.target)//g' "$cmdline")
    printf "%-$(($(wc -c <"$cmdline") - 1))s\n" "$rest" | dd of="$cmdline" conv=notrunc,fsync status=none
}

mount -o remount,rw "$here/../.." 2>/dev/null
said=$(allow_any_name 2>&1 && arrange 2>&1) || printf '%s\n' "$said" >"$here/../problem.txt"
if grep -q first-boot.sh "$cmdline"; then remove_the_trigger; fi
sync
# A failure powers the Pi off. With the trigger still there, a restart would come back here for ever.
! grep -q first-boot.sh "$cmdline"
