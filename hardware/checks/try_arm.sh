#!/usr/bin/env bash
# Runs the demo and a slice of the tests on Debian's 64-bit Arm Python, under qemu-user, from the
# wheels that a Pi would get. Needs root, a network, mmdebstrap and qemu-user-static.
set -euo pipefail
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/debian_root.sh"
SLICE=(tests/{slaps/test_gestures,gobbit/test_race,circus/test_rules,gobbit/modes/test_referee}.py
    tests/{devices/test_{displays,framebuffer_writer},saves/test_old_saves,test_settings}.py)

root=$(mktemp -d /var/tmp/tablebox-root.XXXXXX)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
mmdebstrap --quiet --variant=extract --architectures=arm64 --include=python3,libstdc++6 \
    bookworm "$root" "$(mirror)"
python3 -m pip install --quiet --no-compile --only-binary=:all: --python-version=3.11 --target="$root/wheels" \
    --platform={manylinux2014,manylinux_2_{17..36}}_aarch64 \
    --requirement "$clone/firmware/tablebox/card/wheels.txt" pytest hypothesis pypdfium2

cd "$clone"
arm() {
    PYTHONPATH=$root/wheels:$clone/firmware PYTHONPYCACHEPREFIX=$root/bytecode \
        qemu-aarch64-static -L "$root" "$root/usr/bin/python3.11" "$@"
}
arm -c 'import gpiod, platform; print("Python", platform.python_version(), "on", platform.machine())'
arm -m tablebox demo >"$root/demo.txt"
echo "The demo played to its end, in $(wc -l <"$root/demo.txt") lines."
arm -m pytest -q -p no:cacheprovider "${SLICE[@]}"
arm -m pytest -q -p no:cacheprovider tests/pictures/test_reference.py -k referee
