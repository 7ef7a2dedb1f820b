#include "revs/drive/rumble.hpp"

#include <algorithm>

namespace revs {
namespace {

constexpr u8 kLongestTickFrames = 10;
constexpr int kFadePerFrame = 12;

/// Screen bytes hold four pixels: black is road, green is grass, and red or white is a kerb.
constexpr bool is_kerb(u8 surface) { return (surface >> 4) != (surface & 15); }

}  // namespace

void Rumble::feel_road(ConstMemory memory) {
  road_ = {};
  road_frames_ = kLongestTickFrames;
  const int speed = std::min<int>(memory[at::kPlayerSpeed.high], 40);
  if (speed == 0 || memory[at::kHeightAboveTrack] != 0) return;

  int strong = memory.flag(at::kTyreSqueal + 1) ? 110 : 0;
  int weak = memory.flag(at::kTyreSqueal) ? 130 : 0;
  if (const int bump = memory[at::kBumpyGrassHeight] & 7) {
    strong = std::max(strong, 30 + speed + 12 * bump);
  }
  if (is_kerb(memory[at::kLeftSurface]) || is_kerb(memory[at::kRightSurface])) {
    weak = std::max(weak, 60 + 3 * speed);
  }
  road_ = {emu::low_byte(strong), emu::low_byte(weak)};
}

void Rumble::jolt(Hook hook, u8 a) {
  int strength = 255;
  if (hook == Hook::kKnock) strength = 150;
  if (hook == Hook::kContact) strength = 200;
  if (hook == Hook::kBounce) strength = std::min(230, 90 + 3 * a);  // A is the speed of impact
  jolt_ = std::max(jolt_, emu::low_byte(strength));
}

void Rumble::fade() {
  jolt_ = emu::low_byte(std::max(0, jolt_ - kFadePerFrame));
  if (road_frames_ > 0 && --road_frames_ == 0) road_ = {};
}

Motors Rumble::motors() const {
  return {std::max(road_.strong, jolt_), std::max(road_.weak, emu::low_byte(jolt_ / 2))};
}

}  // namespace revs
