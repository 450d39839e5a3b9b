#!/bin/sh
# Run by root for the box, which may write only its own folders: `started` or `stopped`.
from=/run/tablebox
card=/boot/firmware/tablebox

# Files are read as the box's user, so a link left in their place shows nothing more than it sees.
as_box() { setpriv --reuid tablebox --regid tablebox --clear-groups "$@"; }

# FAT has no journal. So a file is written only if it has changed, and is whole before it is named.
put() {
    as_box head -c 64M "$1" | cmp -s - "$2" && return
    mount -o remount,rw /boot/firmware 2>/dev/null
    mkdir -p "${2%/*}" && as_box head -c 64M "$1" >"$2.new" && sync && mv "$2.new" "$2" && sync
}

case $1 in
started)
    if [ -e $from/settings-problem.txt ]; then
        put $from/settings-problem.txt /etc/tablebox/settings-problem.txt
    elif [ -e /etc/tablebox/settings-problem.txt ]; then
        rm /etc/tablebox/settings-problem.txt && sync
    fi
    ;;
stopped)
    [ -e $from/power-off ] || exit 0
    if [ -e $from/memory/set-the-old-one-aside ]; then
        mv --backup=numbered -T $card/memory $card/memory-of-another-box || rm -r $from/memory
    fi
    for name in tablebox-copy.sqlite tablebox.sqlite parts.json; do
        [ ! -e $from/memory/$name ] || put $from/memory/$name $card/memory/$name
    done
    systemctl --no-block poweroff
    ;;
esac
