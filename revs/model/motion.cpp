#include "revs/model/motion.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

/// Progress from one tick to the next is a fixed-point number with this many bits after the point.
constexpr int kProgressBits = 12;
/// If the next tick is late, movement is extrapolated for up to half a tick more.
constexpr int kMostProgress = 3 << (kProgressBits - 1);

// These are three times what a car can cover in a tick. A longer move is shown as a jump.
constexpr int kCameraJump = 720 * kUnit;
constexpr int kCarJump = 6 * CarPlace::kSegment;

i32 part_of(i32 change, int progress) {
  return static_cast<i32>(i64{change} * progress >> kProgressBits);
}

/// Interpolates a pitch or an elevation. Extrapolating could take it beyond any that the game
/// gives, so it is limited.
i32 between(i32 from, i32 to, int progress) {
  constexpr i32 kSteepest = 400 * kLine;
  return std::clamp(from + part_of(to - from, progress), -kSteepest, kSteepest);
}

}  // namespace

void Motion::record(const Tick& tick, int lap_segments, Cycles now, Cycles duration) {
  from_ = at(now);  // start from what is being shown, so that the picture never jumps
  time_ = now;
  duration_ = static_cast<i32>(duration);
  length_ = static_cast<i16>(lap_segments);

  Pose& to = tick_.pose;
  const i32 horizon = to.camera.horizon;
  earlier_car_ = cut_ ? tick.car : tick_.car;
  const Pose before = to;
  tick_ = tick;
  const Vector moved = (to.camera.position - from_.camera.position).wrapped();
  cut_ = cut_ || std::abs(moved.x) > kCameraJump || std::abs(moved.z) > kCameraJump;
  to.camera.horizon = cut_ ? 0 : horizon;
  if (cut_) from_.camera = to.camera;
  lanes_.record(tick, cut_);
  history_.record(tick, cut_, now);
  skid_marks_.record(tick, cut_);
  splits_.record(before, tick_, lap_segments, cut_);

  for (int car = 0; car < kDrivers; ++car) {
    const int step = wrap(to.cars[car].along - from_.cars[car].along, CarPlace::kSegment * length_);
    if (cut_ || std::abs(step) > kCarJump) from_.cars[car] = to.cars[car];
  }
}

void Motion::record_horizon(int lines) {
  Camera& camera = tick_.pose.camera;
  camera.horizon = lines * kLine + camera.pitch;
  if (cut_) from_.camera.horizon = camera.horizon;
  cut_ = false;
}

void Motion::record_crash(const Backdrop::FencePatterns& patterns) {
  history_.record_crash();
  tick_.backdrop.fence = true;
  tick_.backdrop.fence_patterns = patterns;
}

Fraction Motion::ticks_since(Cycles time, Cycles now) const {
  const Cycles duration = std::max(duration_, 1);
  return Fraction::ratio(std::clamp<Cycles>(now - time, 0, 2 * duration), duration);
}

Pose Motion::at(Cycles now) const {
  if (!has_begun()) return tick_.pose;
  const Cycles elapsed = std::clamp<Cycles>(now - time_, 0, Cycles{2} * duration_);
  const int most = tick_.backdrop.fence ? 1 << kProgressBits : kMostProgress;
  const int progress = std::min(static_cast<int>((elapsed << kProgressBits) / duration_), most);

  Pose pose;
  const Camera& from = from_.camera;
  const Camera& to = tick_.pose.camera;
  const Vector way = (to.position - from.position).wrapped();
  pose.camera.position = (from.position + way.scaled(progress, kProgressBits)).wrapped();
  pose.camera.yaw = static_cast<u16>(from.yaw + part_of(wrap(to.yaw - from.yaw, kTurn), progress));
  pose.camera.pitch = between(from.pitch, to.pitch, progress);
  pose.camera.horizon = between(from.horizon, to.horizon, progress);

  const int lap = CarPlace::kSegment * length_;
  for (int car = 0; car < kDrivers; ++car) {
    const CarPlace& was = from_.cars[car];
    const CarPlace& next = tick_.pose.cars[car];
    pose.cars[car] = {modulo(was.along + part_of(wrap(next.along - was.along, lap), progress), lap),
                      static_cast<i16>(was.across + part_of(next.across - was.across, progress))};
  }
  return pose;
}

}  // namespace revs
