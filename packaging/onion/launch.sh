#!/bin/sh
cd "$(dirname "$0")/../../RetroArch" || exit
# Onion edits the next line to add its own arguments, and finds the place by its text.
HOME=$PWD ./retroarch -v -L .retroarch/cores/revs_libretro.so "$1"
