// Models of beginners. They see what the test driver sees, but act late, coarsely and sometimes
// wrongly, and only through a pad. A seed settles each one's habits, and all of its mistakes.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <random>
#include <string_view>

#include "revs/model/controls.hpp"
#include "tools/drive/test_driver.hpp"

namespace support {

struct Beginner {
  enum Hands {
    kNoSteering,
    kDpad,     // down for as long as the car points too far from the road ahead
    kTapping,  // the same in short taps
    kStick,    // in proportion
    kRobot,    // the test driver's, which knows nothing of the aids
    kJerky,    // all of the stick, or none
    kRandom,   // the d-pad, without looking
  };
  enum Feet {
    kThrottleHeld,
    kBrakesLate,  // judges a corner as the test driver does, but acts late
    kDaring,      // the same, and wants almost all of the grip
    kStabsBrake,  // holds the throttle, and now and then the brake for seconds
  };

  std::string_view name;
  Hands hands;
  Feet feet;
  int least_delay;  // in milliseconds
  int most_delay;
  int mistakes;    // in a minute: a moment's steering the wrong way, or a stray button
  bool sees_cars;  // aims to one side of a car ahead
};

constexpr std::array<Beginner, 12> kBeginners = {{
    {"dpad", Beginner::kDpad, Beginner::kThrottleHeld, 200, 400, 4, false},
    {"tapping", Beginner::kTapping, Beginner::kThrottleHeld, 200, 400, 4, true},
    {"jerky", Beginner::kJerky, Beginner::kThrottleHeld, 200, 400, 4, false},
    {"muddled", Beginner::kDpad, Beginner::kStabsBrake, 300, 400, 20, false},
    {"random", Beginner::kRandom, Beginner::kThrottleHeld, 200, 400, 20, false},
    {"passenger", Beginner::kNoSteering, Beginner::kThrottleHeld, 200, 400, 0, false},
    {"stick", Beginner::kStick, Beginner::kBrakesLate, 250, 250, 1, true},
    {"late", Beginner::kRobot, Beginner::kBrakesLate, 250, 250, 1, true},
    {"daring", Beginner::kStick, Beginner::kDaring, 250, 250, 1, true},
    {"late_no_brake", Beginner::kRobot, Beginner::kThrottleHeld, 200, 400, 1, true},
    {"stick_no_brake", Beginner::kStick, Beginner::kThrottleHeld, 200, 400, 1, true},
    {"dpad_brakes", Beginner::kDpad, Beginner::kBrakesLate, 250, 250, 1, true},
}};

/// Null if there is none.
inline const Beginner* find_beginner(std::string_view name) {
  const auto* const found = std::find_if(kBeginners.begin(), kBeginners.end(),
                                         [&](const Beginner& model) { return model.name == name; });
  return found == kBeginners.end() ? nullptr : found;
}

class ClumsyDriver {
 public:
  ClumsyDriver(const Beginner& model, unsigned seed) : model_(model), random_(seed) {
    intended_.resize(
        static_cast<std::size_t>(between(model.least_delay, model.most_delay + 20) / 20));
  }

  /// Once a frame, at 50 a second.
  revs::Pad drive(emu::Bytes ram) {
    if (model_.hands == Beginner::kRobot) robots_stick_ = robot_.drive(ram).left_x;
    if (frame_++ % kFramesBetweenLooks == 0) decided_ = decide(RoadAhead(ram));
    intended_.push_back(decided_);
    const revs::Pad pad = intended_.front();
    intended_.pop_front();
    return with_mistakes(pad);
  }

 private:
  using Button = revs::Button;

  static constexpr int kFramesBetweenLooks = 3;
  static constexpr double kDegree = 65536 / 360.0;

  /// The standard's distributions differ between libraries.
  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(random_() % 10000) / 10000;
  }

  revs::Pad decide(const RoadAhead& road) {
    revs::Pad pad;
    pad.buttons = mask(wants_brake(road) ? Button::kY : Button::kB);
    const int ahead = static_cast<int>(3 + foresight_ * road.speed() / 6);
    const double error = road.bearing_error(std::min(ahead, 28), line(road)) / kDegree -
                         anticipation_ * road.yaw_rate() / kDegree + between(-1, 1);
    const int side = std::abs(error) < tolerance_ ? 0 : error < 0 ? -1 : 1;
    switch (model_.hands) {
      case Beginner::kNoSteering: break;
      case Beginner::kDpad: press(pad, side); break;
      case Beginner::kTapping: press(pad, frame_ % 15 < 9 ? side : 0); break;
      case Beginner::kStick: push(pad, error / full_stick_ + between(-0.06, 0.06)); break;
      case Beginner::kRobot:
        push(pad, 1.0 * robots_stick_ / revs::kFullTravel + between(-0.06, 0.06));
        break;
      case Beginner::kJerky: push(pad, side); break;
      case Beginner::kRandom:
        if (between(0, 8) < 1) whim_ = static_cast<int>(between(0, 3)) - 1;
        press(pad, whim_);
        break;
    }
    return pad;
  }

  static void press(revs::Pad& pad, int side) {
    if (side != 0) pad.buttons |= mask(side < 0 ? Button::kLeft : Button::kRight);
  }
  static void push(revs::Pad& pad, double share) {
    pad.left_x = static_cast<emu::i16>(std::clamp(share, -1.0, 1.0) * revs::kFullTravel);
  }

  /// It wanders about the middle of the road.
  double line(const RoadAhead& road) {
    line_ += (0.5 - line_) / 40 + between(-0.02, 0.02);
    const OtherCar* next = nullptr;
    for (const OtherCar& car : road.cars()) {
      if (car.ahead > 0 && car.ahead < (next ? next->ahead : 8)) next = &car;
    }
    if (!model_.sees_cars || !next) return line_;
    return next->across < 0.5 ? 0.75 : 0.25;
  }

  bool wants_brake(const RoadAhead& road) {
    if (model_.feet == Beginner::kStabsBrake) {
      if (between(0, 600) < 1) brake_until_ = frame_ + static_cast<int>(between(25, 150));
      return frame_ < brake_until_;
    }
    if (model_.feet == Beginner::kThrottleHeld) return false;
    const double grip = daring_ * (model_.feet == Beginner::kDaring ? 1.3 : 1);
    double least = 1e6;
    for (int segment = 0; segment < 26; ++segment) {
      least = std::min(
          least, grip / std::max(road.curvature(segment), 1e-4) + 200 * std::max(segment - 3, 0));
    }
    return road.speed() > std::sqrt(least);
  }

  revs::Pad with_mistakes(revs::Pad pad) {
    constexpr std::array kSlips = {Button::kLeft, Button::kRight, Button::kY,
                                   Button::kL,    Button::kR,     Button::kA};
    if (between(0, 3000) < model_.mistakes) {
      mistake_until_ = frame_ + static_cast<int>(between(5, 15));
      slip_ = kSlips[random_() % kSlips.size()];
    }
    if (frame_ >= mistake_until_) return pad;
    const bool steers = slip_ == Button::kLeft || slip_ == Button::kRight;
    if (steers && (model_.hands == Beginner::kStick || model_.hands == Beginner::kRobot)) {
      pad.left_x = static_cast<emu::i16>(-pad.left_x);
      return pad;
    }
    if (steers)
      pad = {static_cast<emu::u16>(pad.buttons & ~(mask(Button::kLeft) | mask(Button::kRight)))};
    pad.buttons |= mask(slip_);
    return pad;
  }

  Beginner model_;
  std::mt19937 random_;
  double foresight_ = between(0.9, 1.2);  // about the seconds to the place that it aims at
  double tolerance_ = between(2, 5);      // degrees of error that it lets pass
  double full_stick_ = between(12, 18);   // degrees of error for all of the stick
  double anticipation_ = between(0, 2);   // ticks of turning that it allows for
  double daring_ = between(85, 105);      // as DrivingStyle::grip
  double line_ = 0.5;

  TestDriver robot_;
  int robots_stick_ = 0;
  std::deque<revs::Pad> intended_;
  revs::Pad decided_;
  int frame_ = 0;
  int whim_ = 0;
  int brake_until_ = 0;
  int mistake_until_ = 0;
  Button slip_ = Button::kA;
};

}  // namespace support
