// The test card, which the emulated machine shows when there is no disc. It says where to put one,
// and runs a small 6502 program that lights a lamp for each control.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/model/control_names.hpp"
#include "revs/model/controls.hpp"

namespace revs {

/// Draws the card and starts its program, on a machine that the built-in OS has just booted.
void start_test_card(emu::Machine& machine);

/// Wires a frame's controls to the keys and analogue channels that the program reads, and
/// labels each lamp with what lights it.
void feed_test_card(emu::Machine& machine, const Pad& pad, const emu::Keyboard& keyboard,
                    InputStyle style);

}  // namespace revs
