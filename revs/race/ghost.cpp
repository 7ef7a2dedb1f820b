#include "revs/race/ghost.hpp"

namespace revs {
namespace {

/// The time from one point of the path to the next, in Fraction parts of a tick.
constexpr int kPointTime = Fraction::kParts * GhostPath::kTicksPerPoint;
constexpr int kPointTimeBits = 9;
static_assert(kPointTime == 1 << kPointTimeBits);

}  // namespace

// The ghost is level with the player at the first tick of the player's lap.
Ghost::Ghost(const GhostPath& path, const LapRecorder::Progress& lap)
    : path_(path), lap_(lap), now_(time_of_reaching(lap.first) + Fraction::wholes(lap.ticks)) {}

GhostPath::Point Ghost::at(Fraction after_tick) const {
  const int time =
      std::clamp((now_ + after_tick).parts, -kPointTime, (path_.size() + 1) * kPointTime);
  const int index = std::clamp(time / kPointTime, 0, path_.size() - 2);
  const int part = time - index * kPointTime;
  const GhostPath::Point from = path_[index];
  const GhostPath::Point to = path_[index + 1];
  const Vector way = (to.position - from.position).wrapped();
  return {(from.position + way.scaled(part, kPointTimeBits)).wrapped(),
          static_cast<u16>(from.yaw + wrap(to.yaw - from.yaw, kTurn) * part / kPointTime),
          from.lap_distance};
}

Fraction Ghost::time_lost() const { return now_ - time_of_reaching(lap_.latest); }

Fraction Ghost::time_of_reaching(LapDistance lap_distance) const {
  int index = 0;
  for (int step = GhostPath::kMostPoints; step > 0; step /= 2) {
    while (index + step < path_.size() - 1 && !(lap_distance < path_[index + step].lap_distance))
      index += step;
  }
  const int start = path_[index].lap_distance.count;
  const int part = (lap_distance.count - start) * kPointTime /
                   std::max(1, path_[index + 1].lap_distance.count - start);
  return {index * kPointTime + std::clamp(part, -kPointTime, 2 * kPointTime)};
}

}  // namespace revs
