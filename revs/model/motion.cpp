#include "revs/model/motion.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

constexpr int kProgressBits = 12;
/// When a tick is late, things keep moving for half as long again.
constexpr int kMostProgress = 3 << (kProgressBits - 1);

// Three times what a car can cover in a tick: anything more is a jump, and is not swept through.
constexpr int kCameraJump = 720 * kUnit;
constexpr int kCarJump = 6 * 256;

constexpr int kLevelLine = 60;
constexpr int kWhiteByte = 0xF0;

Camera read_camera(ConstMemory memory) {
  const auto coordinate = [memory](int axis) {
    return memory.word(at::kPlayerCoord + axis) * kUnit;
  };
  const auto fraction = [memory](int axis) {
    return memory[at::kPlayerCoordFraction + axis] * kUnit / 256;
  };
  Camera camera;
  camera.position =
      Vector{coordinate(0) + fraction(0), coordinate(1), coordinate(2) + fraction(2)}.wrapped();
  camera.yaw = memory.word(at::kPlayerYawAngle);
  camera.pitch = static_cast<i8>(memory[at::kPlayerPitchAngle]) * kLine;
  return camera;
}

/// Where MoveCars will put a car across the road. It steers only cars that are in view; by a sign
/// and a size, and if bit 6 says so, no further than near the edge.
int next_racing_line(ConstMemory memory, int car) {
  const int line = memory[at::kCarRacingLine + car];
  const int steering = memory[at::kCarSteering + car];
  const int status = memory[at::kObjectStatus + car];
  if (emu::bit(status, 7)) return line;
  const int from_edge = std::min(line, 255 - line);
  const bool outwards = emu::bit(line ^ steering, 7);
  if (!emu::bit(status, 6) && emu::bit(steering, 6) && outwards && from_edge < 30) return line;
  const int size = steering & 0x3F;
  const int next = emu::bit(steering, 7) ? line - size - 1 : line + size;
  return next >= 0 && next <= 255 ? next : line;
}

/// The game moves its cars later in the tick, each by twice its speed.
CarPlace read_car(ConstMemory memory, int car, int length) {
  const bool held = memory.flag(at::kRaceStarting);
  const int step = held ? 0 : 2 * memory[at::kCarSpeed + car];
  const int along = memory.word(at::kObjectSegment + car) * 256 + memory[at::kCarProgress + car];
  const int across = held ? memory[at::kCarRacingLine + car] : next_racing_line(memory, car);
  return {(along + step) % (256 * length), static_cast<i16>(across * 16)};
}

Backdrop read_backdrop(ConstMemory memory) {
  Backdrop backdrop;
  backdrop.has_rivals = !memory.flag(at::kQualifyingTime);
  backdrop.backwards = memory.flag(at::kDirectionFacing);
  backdrop.player = memory[at::kCurrentPlayer];
  backdrop.lights_shown =
      memory.flag(at::kRaceStarted) && memory[at::kStartingLights] == kWhiteByte;
  for (int line = 0; backdrop.lights_shown && line < Backdrop::kLightLines; ++line) {
    backdrop.lights[line] = memory[at::kStartingLights + line];
  }
  // White goes with odd places in the game's ring of segments, which is 40 round.
  const int front = memory.word(at::kObjectSegment + kFrontObject);
  backdrop.white_segment = static_cast<u16>(front + memory[at::kFrontSegmentIndex] % 2);
  return backdrop;
}

i32 part_of(i32 change, int progress) {
  return static_cast<i32>(i64{change} * progress >> kProgressBits);
}

/// An angle that would overshoot further than the game can is held back.
i32 between(i32 from, i32 to, int progress) {
  return std::clamp(from + part_of(to - from, progress), -400 * kLine, 400 * kLine);
}

}  // namespace

int track_length(ConstMemory memory) {
  return std::clamp<int>(memory.word(at::kTrackLength), 1, kMaxSegments);
}

void Motion::record(ConstMemory memory, Cycles now, Cycles duration) {
  from_ = at(now);  // where the picture has got to, so that it never jumps
  time_ = now;
  duration_ = static_cast<i32>(duration);
  length_ = static_cast<i16>(track_length(memory));
  backdrop_ = read_backdrop(memory);

  const i32 horizon = to_.camera.horizon;
  to_.camera = read_camera(memory);
  to_.camera.horizon = horizon;
  const Vector moved = (to_.camera.position - from_.camera.position).wrapped();
  cut_ = cut_ || std::abs(moved.x) > kCameraJump || std::abs(moved.z) > kCameraJump;
  if (cut_) {
    to_.camera.horizon = 0;
    from_.camera = to_.camera;
  }

  for (int car = 0; car < kDrivers; ++car) {
    to_.cars[car] = read_car(memory, car, length_);
    const int step = wrap(to_.cars[car].along - from_.cars[car].along, 256 * length_);
    if (cut_ || std::abs(step) > kCarJump) from_.cars[car] = to_.cars[car];
  }
}

void Motion::record_horizon(ConstMemory memory) {
  to_.camera.horizon = (memory[at::kHorizonLine] - kLevelLine) * kLine + to_.camera.pitch;
  if (cut_) from_.camera.horizon = to_.camera.horizon;
  cut_ = false;
}

void Motion::record_crash(ConstMemory memory) {
  backdrop_.fence = true;
  std::copy_n(&memory[at::kFencePixels], backdrop_.fence_patterns.size(),
              backdrop_.fence_patterns.begin());
}

int Motion::ticks_since(Cycles time, Cycles now) const {
  const Cycles duration = std::max(duration_, 1);
  return static_cast<int>(std::clamp<Cycles>(now - time, 0, 2 * duration) * 256 / duration);
}

Pose Motion::at(Cycles now) const {
  if (!has_begun()) return to_;
  const Cycles elapsed = std::clamp<Cycles>(now - time_, 0, Cycles{2} * duration_);
  const int most = backdrop_.fence ? 1 << kProgressBits : kMostProgress;
  const int progress = std::min(static_cast<int>((elapsed << kProgressBits) / duration_), most);

  Pose pose;
  const Camera& from = from_.camera;
  const Camera& to = to_.camera;
  const Vector way = (to.position - from.position).wrapped();
  pose.camera.position = (from.position + way.scaled(progress, kProgressBits)).wrapped();
  pose.camera.yaw = static_cast<u16>(from.yaw + part_of(wrap(to.yaw - from.yaw, kTurn), progress));
  pose.camera.pitch = between(from.pitch, to.pitch, progress);
  pose.camera.horizon = between(from.horizon, to.horizon, progress);

  const int lap = 256 * length_;
  for (int car = 0; car < kDrivers; ++car) {
    const CarPlace& was = from_.cars[car];
    const CarPlace& next = to_.cars[car];
    pose.cars[car] = {modulo(was.along + part_of(wrap(next.along - was.along, lap), progress), lap),
                      static_cast<i16>(was.across + part_of(next.across - was.across, progress))};
  }
  return pose;
}

}  // namespace revs
