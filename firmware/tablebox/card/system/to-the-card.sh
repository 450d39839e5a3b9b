#!/bin/sh
# Run by root for the box, which may write only its own folders: `started`, `copy` or `stopped`.
from=/run/tablebox
card=/boot/firmware/tablebox

# Files are read as the box's user, so a link left in their place shows nothing more than it sees.
as_box() { setpriv --reuid tablebox --regid tablebox --clear-groups "$@"; }

# FAT has no journal. So a file is written only if it has changed, and is whole before it is named.
# SQLite would play a laptop's leftover journal back into the new file.
put() {
    as_box head -c 64M "$1" | cmp -s - "$2" && return
    mount -o remount,rw /boot/firmware 2>/dev/null
    mkdir -p "${2%/*}" && as_box head -c 64M "$1" >"$2.new" && sync &&
        rm -f "$2-journal" && mv "$2.new" "$2" && sync && return
    rm -f "$2.new"
    return 1
}

case $1 in
started)
    if [ -e $from/settings-problem.txt ]; then
        put $from/settings-problem.txt /etc/tablebox/settings-problem.txt
    elif [ -e /etc/tablebox/settings-problem.txt ]; then
        rm /etc/tablebox/settings-problem.txt && sync
    fi
    ;;
copy)
    # The box has drafted only the files that differ.
    copy() { [ ! -e "$from/memory/$1" ] || put "$from/memory/$1" "$card/memory/${2:-$1}"; }
    copy tablebox.sqlite tablebox-copy.sqlite && copy tablebox.sqlite &&
        copy parts.json && copy results.csv && echo "done"
    ;;
stopped)
    [ ! -e $from/power-off ] || systemctl --no-block poweroff
    ;;
esac
