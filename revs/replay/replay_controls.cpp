#include "revs/replay/replay_controls.hpp"

namespace revs {
namespace {

/// One second of the recording, as a change of Playback::position.
constexpr Fraction kOneSecond = Fraction::wholes(Snapshot::kPerSecond);

/// Winding starts gently, for finding an exact frame, and speeds up for as long as it is held.
constexpr int kFramesPerDoubling = 24;

Fraction end_of(const ReplayIndex& replay_index) {
  return Fraction::wholes(static_cast<i32>(std::max(replay_index.length(), 1U) - 1));
}

}  // namespace

bool ReplayControls::update(const MenuInput& input, const ReplayIndex& replay_index, int refresh) {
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
  if (frames_of_help_ > 0 && input.is_beat()) --frames_of_help_;

  if (pressed(Button::kA, Key::kSpace)) {
    paused_ = !paused_;
    if (playback_.position >= end_of(replay_index)) playback_.position = playback_.entry = {};
  }
  const int faster = pressed(Button::kUp, Key::kUp) - pressed(Button::kDown, Key::kDown);
  speed_ = static_cast<i8>(std::clamp(speed_ + faster, kSlowest, kFastest));
  if (pressed(Button::kX, Key::kC)) {
    const int angles = static_cast<int>(ReplayCamera::kHelicopter) + 1;
    playback_.camera = static_cast<ReplayCamera>((static_cast<int>(playback_.camera) + 1) % angles);
  }
  if (pressed(Button::kY, Key::kTab)) choose_car(replay_index);
  if (const int way = pressed(Button::kR, Key::kN) - pressed(Button::kL, Key::kP))
    jump(way, replay_index);
  constexpr int kMostDoublings = 7;
  const int scrub = held(Button::kRight, Key::kRight) - held(Button::kLeft, Key::kLeft);
  if (scrub == 0) {
    frames_scrubbing_ = 0;
  } else if (input.is_beat() && frames_scrubbing_ < kMostDoublings * kFramesPerDoubling) {
    ++frames_scrubbing_;
  }
  move(scrub, replay_index, refresh);
  return true;
}

void ReplayControls::wind_down() {
  if (frames_of_fade_ == 0) return;
  ++frame_;
  if (--frames_of_fade_ == 0) *this = {};
}

// Count downwards, so that the players' cars, which have the highest numbers, come first.
void ReplayControls::choose_car(const ReplayIndex& replay_index) {
  do {
    playback_.car = playback_.car == 0 ? Playback::kDirectorsChoice : playback_.car - 1;
  } while (playback_.car != Playback::kDirectorsChoice && !replay_index.has_car(playback_.car));
}

// Jumps to three seconds before the next or the previous highlight. Going back skips one whose
// lead-in began less than a second ago.
void ReplayControls::jump(int direction, const ReplayIndex& replay_index) {
  Fraction target = direction < 0 ? Fraction{} : playback_.position;
  for (const ReplayIndex::Highlight& highlight : replay_index.highlights()) {
    const Fraction start =
        std::max(Fraction::wholes(highlight.snapshot) - kOneSecond * 3, Fraction{});
    if (direction < 0 && start < playback_.position - kOneSecond) target = start;
    if (direction < 0 || start <= playback_.position) continue;
    target = start;
    break;
  }
  if (target == playback_.position) return;
  playback_.position = playback_.entry = target;
  paused_ = false;
  // A highlight is a player's, so the camera must be on one.
  if (target > Fraction{} && playback_.car != car_of(1)) playback_.car = car_of(0);
}

void ReplayControls::move(int scrub, const ReplayIndex& replay_index, int refresh) {
  const int power = scrub != 0 ? frames_scrubbing_ / kFramesPerDoubling : speed_;
  const int way = scrub != 0 ? scrub : paused_ ? 0 : 1;
  if (scrub != 0) frames_of_help_ = kHelpFrames;
  const Fraction step = {way * (kOneSecond.parts << (power - kSlowest)) / (refresh << -kSlowest)};
  playback_.position = std::clamp(playback_.position + step, Fraction{}, end_of(replay_index));
  playback_.entry = std::min(playback_.entry, playback_.position);
  if (playback_.position == end_of(replay_index)) paused_ = true;
}

Text ReplayControls::pace() const {
  if (paused_) return "PAUSED";
  if (speed_ == 0) return {};
  return speed_ > 0 ? Text() << (1 << speed_) << "X SPEED"
                    : Text("1/") << (1 << -speed_) << " SPEED";
}

}  // namespace revs
