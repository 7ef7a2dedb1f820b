#include "revs/drive/steering.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

constexpr int with_sign_of(int sign, int magnitude) { return sign < 0 ? -magnitude : magnitude; }

}  // namespace

int without_dead_zone(int travel, int percent) {
  const int dead = kFullTravel * percent / 100;
  const int live = std::clamp(std::abs(travel), dead, kFullTravel) - dead;
  return with_sign_of(travel, live * kFullTravel / (kFullTravel - dead));
}

Lock steering_angle(int travel, const SharedSettings& settings) {
  const int linear = std::min(std::abs(travel), kFullTravel);
  const int squared = linear * linear / kFullTravel;
  const int curved = linear + (squared - linear) * settings.steering_curve / 100;
  const int range = kFullLock.count * settings.steering_range / 100;
  return {with_sign_of(travel, curved * range / kFullTravel)};
}

void Steering::update(const Pad& pad, const emu::Keyboard& keyboard, const SeatSettings& settings) {
  const bool left_key = keyboard.pressed(emu::Key::kL);
  const bool right_key = keyboard.pressed(emu::Key::kSemicolon);
  const bool keys = left_key || right_key;
  // The aids can only amend steering that passes through here, so with them on, the game's steering
  // keys act as the d-pad.
  const bool aided = settings.aids != Aids::kOff;
  follow_dpad((pad.held(Button::kRight) || (aided && right_key) ? 1 : 0) -
                  (pad.held(Button::kLeft) || (aided && left_key) ? 1 : 0),
              settings);
  // Once something else has steered, the stick must be moved on purpose to count again.
  stick_is_idle_ = (stick_is_idle_ || keys || dpad_ != 0) && !is_deliberate(pad.left_x);
  const int stick = stick_is_idle_ ? 0 : without_dead_zone(pad.left_x, settings.dead_zone);
  const int travel = stick != 0 ? stick : dpad_;
  wheel_.set(travel);

  // With no steering input the game lets the wheel drift back with the tyres, which suits keys. A
  // centred stick must mean straight ahead instead. So whichever was used last stays in control.
  if (travel != 0) {
    pad_has_wheel_ = true;
  } else if (keys) {
    pad_has_wheel_ = false;
  }
}

std::optional<Lock> Steering::read(const SeatSettings& settings) {
  const Lock lock = steering_angle(wheel_.read(), settings);
  return pad_has_wheel_ ? std::optional(lock) : std::nullopt;
}

// The d-pad reaches full travel in 0.7 s, and returns to the centre four times as fast. With aids
// it takes 0.4 s, because every corner then needs most of the travel.
void Steering::follow_dpad(int direction, const SeatSettings& settings) {
  constexpr int kUnaidedTenths = 7;
  constexpr int kAidedTenths = 4;
  constexpr int kReturnFactor = 4;
  const int tenths = settings.aids == Aids::kOff ? kUnaidedTenths : kAidedTenths;
  const int turn = kFullTravel * 10 / (tenths * settings.refresh);
  const bool returning = dpad_ != 0 && direction * dpad_ <= 0;
  const int travel = returning
                         ? with_sign_of(dpad_, std::max(0, std::abs(dpad_) - kReturnFactor * turn))
                         : dpad_ + direction * turn;
  dpad_ = static_cast<i16>(std::clamp(travel, -kFullTravel, kFullTravel));
}

}  // namespace revs
