// Where one lap gained and lost time against another.
#pragma once

#include <optional>

#include "revs/model/circuit_id.hpp"
#include "revs/model/text.hpp"
#include "revs/race/scoreboard.hpp"

namespace revs {

/// Every lap that it is given must be whole.
struct Comparison {
  /// Against the best lap; or against the second best, if this lap is the best.
  Comparison(const LapTelemetry& lap, const ReferenceLaps& best, CircuitId circuit);
  /// Against another player's lap.
  Comparison(const Scoreboard::LastLap& own, const Scoreboard::LastLap& others, CircuitId circuit);

  /// In hundredths, over the few marks round this one. A gain is negative.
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
