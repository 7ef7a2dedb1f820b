#include "revs/drive/rumble.hpp"

#include <algorithm>

namespace revs {
namespace {

constexpr u8 kLongestTickFrames = 10;
// The rest are motor strengths, from 0 to 255.
constexpr int kFadePerFrame = 12;
constexpr int kKnock = 150;
constexpr int kContact = 200;
constexpr int kSoftestLanding = 90;
constexpr int kLandingPerImpact = 3;
constexpr int kHardestLanding = 230;
constexpr int kFence = 255;
constexpr int kRearSkid = 110;
constexpr int kFrontSkid = 130;
constexpr int kGrass = 30;
constexpr int kGrassPerBump = 12;
constexpr int kKerb = 60;
constexpr int kKerbPerSpeedStep = 3;

/// Grass and kerbs feel no rougher beyond this many steps of speed.
constexpr int kRoughestSpeed = 40;

int strength_of(const Jolt& jolt) {
  switch (jolt.kind) {
    case Jolt::Kind::kKnock: return kKnock;
    case Jolt::Kind::kContact: return kContact;
    case Jolt::Kind::kLanding:
      return std::min(kHardestLanding, kSoftestLanding + kLandingPerImpact * jolt.impact);
    case Jolt::Kind::kFence: break;
  }
  return kFence;
}

}  // namespace

void Rumble::feel_road(const CarState& car) {
  road_ = {};
  road_frames_ = kLongestTickFrames;
  const int speed = std::min(whole_steps(car.speed), kRoughestSpeed);
  if (speed == 0 || car.airborne) return;

  int strong = car.rear_skids ? kRearSkid : 0;
  int weak = car.front_skids ? kFrontSkid : 0;
  if (car.grass_bump != 0)
    strong = std::max(strong, kGrass + speed + kGrassPerBump * car.grass_bump);
  if (car.on_kerb) weak = std::max(weak, kKerb + kKerbPerSpeedStep * speed);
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
