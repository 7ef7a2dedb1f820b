// Decides which of a drawing's lines may be the circuit.
#pragma once

#include <string>
#include <vector>

#include "tools/circuit/read/drawing.hpp"

namespace circuit {

struct Candidate {
  DrawnLine line;
  std::string label;  ///< Such as: line 2, "Club circuit"
};

/// Returns a few lines, the likeliest first. Lines that meet end to end, as the roads of a map do,
/// are joined. If `wanted` is not empty, only lines with that name or number are considered.
std::vector<Candidate> likely_lines(const Drawing& drawing, const std::string& wanted);

}  // namespace circuit
