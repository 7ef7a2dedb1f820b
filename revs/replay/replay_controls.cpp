#include "revs/replay/replay_controls.hpp"

namespace revs {
namespace {

constexpr i32 kSecondOfReel = 256 * Moment::kInASecond;

i32 end_of(const Reel& reel) { return static_cast<i32>(std::max(reel.length(), 1U) - 1) * 256; }

}  // namespace

bool ReplayControls::update(const MenuInput& input, const Reel& reel, int refresh) {
  using emu::Key;
  const auto pressed = [&](Button button, Key key) {
    const bool down = input.pressed(button) || input.pressed(key);
    if (down) frames_of_help_ = kHelpFrames;
    return down ? 1 : 0;
  };
  const auto held = [&](Button button, Key key) {
    return input.held(button) || input.held(key) ? 1 : 0;
  };
  constexpr u8 kFadeFrames = 5;
  ++frame_;
  frames_of_fade_ = kFadeFrames;
  if (input.pressed(Button::kStart) || pressed(Button::kB, Key::kEscape)) return false;
  if (frames_of_help_ > 0) --frames_of_help_;

  if (pressed(Button::kA, Key::kSpace)) {
    paused_ = !paused_;
    if (viewing_.position >= end_of(reel)) viewing_.position = viewing_.entry = 0;
  }
  const int faster = pressed(Button::kUp, Key::kUp) - pressed(Button::kDown, Key::kDown);
  speed_ = static_cast<i8>(std::clamp(speed_ + faster, kSlowest, kFastest));
  if (pressed(Button::kX, Key::kC)) {
    const int angles = static_cast<int>(Angle::kHelicopter) + 1;
    viewing_.angle = static_cast<Angle>((static_cast<int>(viewing_.angle) + 1) % angles);
  }
  if (pressed(Button::kY, Key::kTab)) choose_car(reel);
  if (const int way = pressed(Button::kR, Key::kN) - pressed(Button::kL, Key::kP)) jump(way, reel);
  move(held(Button::kRight, Key::kRight) - held(Button::kLeft, Key::kLeft), reel, refresh);
  return true;
}

void ReplayControls::wind_down() {
  if (frames_of_fade_ == 0) return;
  ++frame_;
  if (--frames_of_fade_ == 0) *this = {};
}

// The players have the highest numbers, and so come first.
void ReplayControls::choose_car(const Reel& reel) {
  do {
    viewing_.car = viewing_.car == 0 ? Viewing::kClosestBattle : viewing_.car - 1;
  } while (viewing_.car != Viewing::kClosestBattle && !reel.has_car(viewing_.car));
}

// To a little before a highlight. Going back passes over one that has only just begun.
void ReplayControls::jump(int direction, const Reel& reel) {
  i32 target = direction < 0 ? 0 : viewing_.position;
  for (const Reel::Highlight& highlight : reel.highlights()) {
    const i32 start = std::max(highlight.moment * 256 - 3 * kSecondOfReel, 0);
    if (direction < 0 && start < viewing_.position - kSecondOfReel) target = start;
    if (direction < 0 || start <= viewing_.position) continue;
    target = start;
    break;
  }
  if (target == viewing_.position) return;
  viewing_.position = viewing_.entry = target;
  paused_ = false;
  // A highlight is a player's, so the camera must be on one.
  if (target > 0 && viewing_.car != car_of(1)) viewing_.car = car_of(0);
}

// Scrubbing starts gently, for finding a frame, and doubles its speed every 24 frames.
void ReplayControls::move(int scrub, const Reel& reel, int refresh) {
  frames_scrubbing_ = scrub == 0 ? 0 : emu::low_byte(std::min(frames_scrubbing_ + 1, 7 * 24));
  const int power = scrub != 0 ? frames_scrubbing_ / 24 : speed_;
  const int way = scrub != 0 ? scrub : paused_ ? 0 : 1;
  if (scrub != 0) frames_of_help_ = kHelpFrames;
  const i32 step = way * (kSecondOfReel << (power - kSlowest)) / (refresh << -kSlowest);
  viewing_.position = std::clamp(viewing_.position + step, 0, end_of(reel));
  viewing_.entry = std::min(viewing_.entry, viewing_.position);
  if (viewing_.position == end_of(reel)) paused_ = true;
}

Text ReplayControls::pace() const {
  if (paused_) return "PAUSED";
  if (speed_ == 0) return {};
  return speed_ > 0 ? Text() << (1 << speed_) << "X SPEED"
                    : Text("1/") << (1 << -speed_) << " SPEED";
}

}  // namespace revs
