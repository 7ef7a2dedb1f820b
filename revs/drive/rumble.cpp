#include "revs/drive/rumble.hpp"

#include <algorithm>

namespace revs {
namespace {

constexpr u8 kLongestTickFrames = 10;
constexpr int kFadePerFrame = 12;

int strength_of(const Jolt& jolt) {
  switch (jolt.kind) {
    case Jolt::Kind::kKnock: return 150;
    case Jolt::Kind::kContact: return 200;
    case Jolt::Kind::kLanding: return std::min(230, 90 + 3 * jolt.impact);
    case Jolt::Kind::kFence: break;
  }
  return 255;
}

}  // namespace

void Rumble::feel_road(const CarState& car) {
  road_ = {};
  road_frames_ = kLongestTickFrames;
  const int speed = std::min(whole_steps(car.speed), 40);
  if (speed == 0 || car.airborne) return;

  int strong = car.rear_skids ? 110 : 0;
  int weak = car.front_skids ? 130 : 0;
  if (car.grass_bump != 0) strong = std::max(strong, 30 + speed + 12 * car.grass_bump);
  if (car.on_kerb) weak = std::max(weak, 60 + 3 * speed);
  road_ = {emu::low_byte(strong), emu::low_byte(weak)};
}

void Rumble::feel(const Jolt& jolt) { jolt_ = std::max(jolt_, emu::low_byte(strength_of(jolt))); }

void Rumble::fade() {
  jolt_ = emu::low_byte(std::max(0, jolt_ - kFadePerFrame));
  if (road_frames_ > 0 && --road_frames_ == 0) road_ = {};
}

Motors Rumble::motors() const {
  return {std::max(road_.strong, jolt_), std::max(road_.weak, emu::low_byte(jolt_ / 2))};
}

}  // namespace revs
