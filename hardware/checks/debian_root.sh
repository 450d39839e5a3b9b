# shellcheck shell=bash
# A throwaway Debian root that passes for Raspberry Pi OS. The caller sets `root`.
# Needs root, a network, debootstrap and systemd-nspawn (the package systemd-container).
# MIRROR overrides the Debian mirror that this computer's apt uses.

clone=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

mirror() {
    # shellcheck disable=SC2016  # apt expands it
    local found=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    echo "${found:?apt knows no Debian mirror: set MIRROR}"
}

# make_root SUITE [PACKAGE,...]
make_root() {
    unshare --mount debootstrap --variant=minbase --include="systemd-sysv,udev,ca-certificates${2:+,$2}" \
        "$1" "${root:?}" "$(mirror)" >/dev/null
    # Trust what this computer trusts, so that pip works wherever it works here.
    cp -r /usr/local/share/ca-certificates "$root/usr/local/share/"
    copy_clone
    inside imitate_pi.sh
}

copy_clone() {
    rm -rf "$root/clone"
    mkdir "$root/clone"
    tar -C "$clone" -c --exclude=__pycache__ --exclude='*.egg-info' --exclude=build \
        pyproject.toml README.md LICENSE NOTICE firmware hardware | tar -x -C "$root/clone"
}

enter() {
    timeout --foreground 1200 systemd-nspawn --quiet --register=no --keep-unit --link-journal=no \
        --directory "$root" "$@"
}

inside() { enter --pipe "/clone/hardware/checks/in_root/$1" "${@:2}"; }
