// The --benchmark mode of revs-headless, which measures a core's speed. run.hpp is the ordinary
// mode.
#pragma once

#include "tools/headless/cli/request.hpp"

namespace headless {

// Times frames that follow the script's set-up, and compares them with a peer's if there is one.
void benchmark(const Request& request, const Console& console);

}  // namespace headless
