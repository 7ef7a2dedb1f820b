// Where a lap gained and lost time against the best.
#pragma once

#include <optional>

#include "revs/model/circuit_id.hpp"
#include "revs/model/text.hpp"
#include "revs/model/trace.hpp"

namespace revs {

struct Comparison {
  /// Both laps must be whole.
  Comparison(const Trace& lap, const Benchmark& best, TrackId track);

  /// In hundredths, over the few marks round this one. A gain is negative.
  int lost_near(int mark) const;

  const Trace& last;
  /// The best lap; or the next best, if that is the last.
  const Trace& other;
  bool last_is_best;
  Hundredths best_possible;
  /// Names the corner that cost most, or says that none did.
  Text verdict;
  std::optional<int> costliest_mark;
};

}  // namespace revs
