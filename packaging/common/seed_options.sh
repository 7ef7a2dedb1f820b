#!/bin/sh
# seed_options.sh SOURCE DESTINATION gives a new player the options that suit the screen.
#
# A package never holds the file that the frontend saves options in, because an upgrade would then
# replace it. This script adds to that file instead, and only while it has no option of this core.
# The file may be shared with other cores, and its last line may lack a newline.
set -e
if grep -qs '^revs_' "$2"; then exit; fi
mkdir -p "$(dirname "$2")"
if [ -s "$2" ]; then echo >>"$2"; fi
cat "$1" >>"$2"
