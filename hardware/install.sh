#!/bin/sh
# Installs the box from this clone, on a Pi with a network. For the options: --help.
exec bash "$(dirname "$(readlink -f "$0")")/../firmware/tablebox/card/system/install.sh" "$@"
