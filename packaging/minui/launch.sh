#!/bin/sh
pak=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$BIOS_PATH/REVS" "$SAVES_PATH/REVS"
cd "$USERDATA_PATH" || exit
HOME=$USERDATA_PATH minarch.elf "$pak/revs_libretro.so" "$1" >"$LOGS_PATH/REVS.txt" 2>&1
