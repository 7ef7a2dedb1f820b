#include "revs/race/ghost.hpp"

namespace revs {
namespace {

constexpr int kPointTime = 256 * Path::kTicksPerPoint;
constexpr int kPointTimeBits = 9;
static_assert(kPointTime == 1 << kPointTimeBits);

}  // namespace

// The two laps are level where the present one began.
Ghost::Ghost(const Path& path, const LapRecorder::Progress& lap)
    : path_(path), lap_(lap), now_(time_of_reaching(lap.first) + 256 * lap.ticks) {}

Path::Point Ghost::at(int time) const {
  time = std::clamp(now_ + time, -kPointTime, (path_.size() + 1) * kPointTime);
  const int index = std::clamp(time / kPointTime, 0, path_.size() - 2);
  const int part = time - index * kPointTime;
  const Path::Point from = path_[index];
  const Path::Point to = path_[index + 1];
  const Vector way = (to.position - from.position).wrapped();
  return {(from.position + way.scaled(part, kPointTimeBits)).wrapped(),
          static_cast<u16>(from.yaw + wrap(to.yaw - from.yaw, kTurn) * part / kPointTime),
          from.milepost};
}

int Ghost::time_lost() const { return now_ - time_of_reaching(lap_.latest); }

int Ghost::time_of_reaching(Milepost milepost) const {
  int index = 0;
  for (int step = Path::kMostPoints; step > 0; step /= 2) {
    while (index + step < path_.size() - 1 && !(milepost < path_[index + step].milepost))
      index += step;
  }
  const int start = path_[index].milepost.count;
  const int part =
      (milepost.count - start) * kPointTime / std::max(1, path_[index + 1].milepost.count - start);
  return index * kPointTime + std::clamp(part, -kPointTime, 2 * kPointTime);
}

}  // namespace revs
