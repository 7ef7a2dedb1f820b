// What runs when there is no disc: where to put one, and a 6502 program that shows the controls.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/model/control_names.hpp"
#include "revs/model/controls.hpp"

namespace revs {

/// On a machine that the built-in OS has just booted.
void start_test_card(emu::Machine& machine);

/// Wires a frame's controls to the keys and analogue channels that the program reads, and
/// labels each lamp with what lights it.
void feed_test_card(emu::Machine& machine, const Pad& pad, const emu::Keyboard& keyboard,
                    InputStyle style);

}  // namespace revs
