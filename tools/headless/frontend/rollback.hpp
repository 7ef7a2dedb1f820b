// Imitates a netplay rollback, to test that a core's save states are complete. The --rollback
// option does this before every frame.
#pragma once

#include "tools/headless/frontend/frontend.hpp"

namespace headless {

// Saves the state, runs `frames` frames of unrelated input, and restores the state, as netplay does
// after a wrong guess. A core whose state is complete then goes on as if nothing had happened.
void roll_back(Frontend& frontend, unsigned frames = 1);

}  // namespace headless
