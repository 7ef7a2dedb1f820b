#include "revs/model/crowd.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {

Fraction crowd_near(const Circuit& circuit, i32 along) {
  // The main stands are heard in full this many segments each way from the line, and then fade.
  constexpr int kMainStands = 22;
  constexpr int kFading = 24;
  const int from_line = std::abs(wrap(along, circuit.lap_length())) / CarPlace::kSegment;
  const Fraction main = Fraction::ratio(kMainStands + kFading - from_line, kFading);

  // A corner's smaller stand is heard by how far the road turns around this place.
  constexpr int kSegmentsEachWay = 8;
  constexpr int kTightTurn =
      2 * kSegmentsEachWay * kSegmentLength * kRadian / (kTightCornerMetres * kGroundMetre);
  const auto bearing = [&](int segments) {
    const Vector way = circuit.direction({along + segments * CarPlace::kSegment});
    return to_polar(way.x, way.z).bearing;
  };
  const int turn = std::abs(wrap(bearing(kSegmentsEachWay) - bearing(-kSegmentsEachWay), kTurn));
  const Fraction corner =
      std::min(Fraction::ratio(turn - kTightTurn / 2, kTightTurn), Fraction::ratio(2, 3));
  return std::clamp(std::max(main, corner), Fraction{}, kWhole);
}

}  // namespace revs
