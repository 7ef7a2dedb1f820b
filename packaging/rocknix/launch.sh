#!/bin/sh
# Starts a disc through ROCKNIX's own launcher, which sets up the pads.
here=$(dirname "$0")
sh "$here/seed_options.sh" "$here/Revs.opt" /storage/.config/retroarch/config/Revs/Revs.opt
exec /usr/bin/runemu.sh "$@"
