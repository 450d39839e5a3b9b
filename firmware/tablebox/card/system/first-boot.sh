#!/bin/sh
# Runs once, by the trigger in cmdline.txt or from Imager's script. It only leaves a unit that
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

# In place and at the same length, because FAT has no journal and this file starts the Pi.
remove_the_trigger() {
    rest=$(sed -E 's/ systemd\.(run|run_success_action|unit)=[^ ]*//g' "$cmdline")
    printf "%-$(($(wc -c <"$cmdline") - 1))s\n" "$rest" | dd of="$cmdline" conv=notrunc,fsync status=none
}

said=$(arrange 2>&1) || printf '%s\n' "$said" >"$here/../problem.txt"
if grep -q first-boot.sh "$cmdline"; then remove_the_trigger; fi
sync
exit 0 # any other status would power the Pi off
