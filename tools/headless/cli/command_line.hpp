// The entry point of revs-headless, a libretro frontend with no display. It parses the arguments
// into a Request, and passes that to run.hpp or benchmark.hpp. It is apart from main() so that
// tests can call it.
#pragma once

#include <ostream>

namespace headless {

enum ExitCode : int { kSuccess, kCheckFailed, kBadInput, kCoreFailed };

ExitCode run_command_line(int argc, const char* const* argv, std::ostream& out, std::ostream& err);

}  // namespace headless
