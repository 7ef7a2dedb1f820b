// Makes one clean, closed lap from whatever a drawing holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/circuit/clean/ground.hpp"
#include "tools/circuit/loop.hpp"

namespace circuit {

/// The most that a trace may travel, in all its laps.
constexpr double kLongestTraceMetres = 1'000'000;

struct Lap {
  Loop centre;                  ///< In metres, evenly spaced, from the start line on.
  std::vector<double> heights;  ///< In metres, for each point. All 0 if the file has none.
  std::optional<double> width;  ///< The median of the file's, in metres.
  bool start_is_marked = false;
  std::string name;
  Ground ground;
  std::vector<std::string> notes;  ///< Sentences that tell the user what was chosen or mended.
};

/// Uses the line with the name or number (from 1) in `wanted`, or else the likeliest that makes a
/// lap. Throws Refusal if none does.
Lap find_lap(const Drawing& drawing, const std::string& wanted = "");

}  // namespace circuit
