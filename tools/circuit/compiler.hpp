// Turns a clean lap into a track file: chooses its scale, fits it, and places its start line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "revs/model/types.hpp"
#include "tools/circuit/clean/lap.hpp"

namespace circuit {

enum class Direction { kAsDrawn, kReverse, kClockwise, kAnticlockwise };

struct CompileOptions {
  std::string name;
  std::optional<double> start;  ///< Metres along the line as drawn. If negative, back from its end.
  Direction direction = Direction::kAsDrawn;
  /// With neither of these, the lap is at full size, or as much larger as the game needs.
  std::optional<double> scale;
  std::optional<double> length;  ///< In metres.
  std::optional<double> width;   ///< In metres.
  bool flat = false;
};

struct Compiled {
  std::vector<revs::u8> file;
  double scale = 1;
  Loop road;      ///< The centre of the written road, in the lap's coordinates times `scale`.
  Misfit misfit;  ///< Between that and the lap, in the game's metres.
  std::vector<std::string> notes;  ///< Sentences that tell the user what was changed.
};

/// Throws Refusal if the lap cannot be a track with these options.
Compiled compile(Lap lap, const CompileOptions& options);

}  // namespace circuit
