// Compares the telemetry of two laps, to show where one gained and lost time against the other. It
// is the content of the COMPARE LAPS page, which render/ui/comparison_page.hpp draws.
#pragma once

#include <optional>

#include "revs/model/circuit_id.hpp"
#include "revs/model/text.hpp"
#include "revs/race/scoreboard.hpp"

namespace revs {

/// The telemetry of every lap must be whole.
struct Comparison {
  /// Compares a lap with the best one, or with the second best if this lap is the best.
  Comparison(const LapTelemetry& lap, const ReferenceLaps& best, CircuitId circuit);
  /// Compares one player's lap with the other's.
  Comparison(const Scoreboard::LastLap& own, const Scoreboard::LastLap& others, CircuitId circuit);

  /// The time lost over the five marks around this one, in hundredths of a second. A gain is
  /// negative.
  int lost_near(int mark) const;

  const LapTelemetry& last;
  const LapTelemetry& other;
  Text last_label;
  Text other_label;
  Hundredths best_possible;  // the sum of the best sectors
  /// Names the corner that cost most, or says that none did.
  Text verdict;
  std::optional<int> costliest_mark;

 private:
  void find_costliest_corner(CircuitId circuit, const LapTelemetry& reference,
                             std::string_view who);
};

}  // namespace revs
