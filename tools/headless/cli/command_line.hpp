#pragma once

#include <ostream>

namespace headless {

enum ExitCode : int { kSuccess, kCheckFailed, kBadInput, kCoreFailed };

// The whole of revs-headless.
ExitCode run_command_line(int argc, const char* const* argv, std::ostream& out, std::ostream& err);

}  // namespace headless
