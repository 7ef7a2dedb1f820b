// The ordinary mode of revs-headless. benchmark.hpp is the other.
#pragma once

#include "tools/headless/cli/request.hpp"

namespace headless {

// Plays the script, and hashes, checks and writes what the request asks for.
void run(const Request& request, const Console& console);

}  // namespace headless
