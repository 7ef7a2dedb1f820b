// Models of beginners, for measuring how much the driving aids help. They see what the TestDriver
// (test_driver.hpp) sees, but act late, coarsely and sometimes wrongly, and only through a pad. A
// seed decides each one's habits and all of its mistakes, so a run can be repeated.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <functional>
#include <random>
#include <string_view>

#include "revs/model/controls.hpp"
#include "revs/model/racing_line.hpp"
#include "tools/drive/test_driver.hpp"

namespace support {

/// One kind of beginner: how they steer, how they use the pedals, and how slow and careless they
/// are.
struct Beginner {
  enum Hands {
    kNoSteering,
    kDpad,     // holds the d-pad while the car points too far from the road ahead
    kTapping,  // as kDpad, in short taps
    kStick,    // moves the stick in proportion to the error
    kRobot,    // steers as the TestDriver does, which knows nothing of the aids
    kJerky,    // all of the stick, or none
    kRandom,   // the d-pad, without looking
  };
  enum Feet {
    kThrottleHeld,
    kBrakesLate,  // judges a corner as the test driver does, but acts late
    kDaring,      // as kBrakesLate, and uses almost all of the grip
    kStabsBrake,  // holds the throttle, and now and then the brake for seconds
  };

  std::string_view name;
  Hands hands;
  Feet feet;
  int least_delay;  // in milliseconds
  int most_delay;
  int mistakes;               // in a minute: a moment's steering the wrong way, or a stray button
  bool sees_cars;             // aims to one side of a car ahead
  bool follows_line = false;  // aims at the racing line, rather than the middle of the road
};

constexpr std::array<Beginner, 13> kBeginners = {{
    // name, hands, feet, least_delay, most_delay, mistakes, sees_cars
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
    {"tidy", Beginner::kStick, Beginner::kThrottleHeld, 200, 400, 1, true, true},
}};

/// Returns null if no model has this name.
inline const Beginner* find_beginner(std::string_view name) {
  const auto* const found = std::find_if(kBeginners.begin(), kBeginners.end(),
                                         [&](const Beginner& model) { return model.name == name; });
  return found == kBeginners.end() ? nullptr : found;
}

class ClumsyDriver {
 public:
  ClumsyDriver(const Beginner& model, unsigned seed) : model_(model), random_(seed) {
    intended_.resize(static_cast<std::size_t>(
        between(model.least_delay, model.most_delay + kFrameMilliseconds) / kFrameMilliseconds));
  }

  /// Call this once a frame, at 50 frames a second. Each decision is queued for the driver's
  /// reaction time.
  revs::Pad drive(emu::Bytes ram) {
    if (model_.hands == Beginner::kRobot) robots_stick_ = robot_.drive(ram).left_x;
    if (frame_++ % kFramesBetweenLooks == 0) decided_ = decide(RoadAhead(ram));
    intended_.push_back(decided_);
    const revs::Pad pad = intended_.front();
    intended_.pop_front();
    return with_mistakes(pad);
  }

  /// Gives the racing line to a model that follows it, as the remastered view would.
  void show_line(std::function<const revs::RacingLine&()> line) { racing_line_ = std::move(line); }

 private:
  using Button = revs::Button;

  static constexpr int kFramesBetweenLooks = 3;
  static constexpr int kFrameMilliseconds = 20;
  static constexpr int kFramesInMinute = 60'000 / kFrameMilliseconds;
  static constexpr double kDegree = revs::kTurn / 360.0;

  /// A random number in a range. The standard's distributions are not used, because they differ
  /// between libraries.
  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(random_() % 10000) / 10000;
  }

  revs::Pad decide(const RoadAhead& road) {
    revs::Pad pad;
    pad.buttons = mask(wants_brake(road) ? Button::kY : Button::kB);
    // The driver aims at a point this many segments ahead.
    constexpr int kNearestAim = 3;
    constexpr int kFurthestAim = 28;
    constexpr int kSpeedStepsPerSegment = 6;  // six steps of speed cover about a segment a second
    const int ahead =
        static_cast<int>(kNearestAim + foresight_ * road.speed() / kSpeedStepsPerSegment);
    const double error =
        road.bearing_error(std::min(ahead, kFurthestAim), line(road, ahead)) / kDegree -
        anticipation_ * road.yaw_rate() / kDegree + between(-1, 1);
    const int side = std::abs(error) < tolerance_ ? 0 : error < 0 ? -1 : 1;
    constexpr int kTapPeriodFrames = 15;
    constexpr int kTapFrames = 9;
    constexpr double kTremor = 0.06;  // of the stick's travel
    constexpr int kLooksPerWhim = 8;
    switch (model_.hands) {
      case Beginner::kNoSteering: break;
      case Beginner::kDpad: press(pad, side); break;
      case Beginner::kTapping: press(pad, frame_ % kTapPeriodFrames < kTapFrames ? side : 0); break;
      case Beginner::kStick: push(pad, error / full_stick_ + between(-kTremor, kTremor)); break;
      case Beginner::kRobot:
        push(pad, 1.0 * robots_stick_ / revs::kFullTravel + between(-kTremor, kTremor));
        break;
      case Beginner::kJerky: push(pad, side); break;
      case Beginner::kRandom:
        if (between(0, kLooksPerWhim) < 1) whim_ = static_cast<int>(between(0, 3)) - 1;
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

  /// The line across the road that the driver aims for. It wanders about the middle, or is to one
  /// side of a car ahead.
  double line(const RoadAhead& road, int ahead) {
    constexpr int kLooksToRecentre = 40;
    constexpr double kWander = 0.02;  // of the road's width, at each look
    constexpr int kSegmentsSeen = 8;
    line_ += (0.5 - line_) / kLooksToRecentre + between(-kWander, kWander);
    const OtherCar* next = nullptr;
    for (const OtherCar& car : road.cars()) {
      if (car.ahead > 0 && car.ahead < (next ? next->ahead : kSegmentsSeen)) next = &car;
    }
    if (model_.follows_line && racing_line_ && !next) {
      const revs::ConstMemory memory = road.memory();
      const int segment = memory.word(revs::at::kObjectSegment + memory[revs::at::kCurrentPlayer]);
      return 1.0 * racing_line_()[segment + ahead].across / revs::CarPlace::kRoad;
    }
    if (!model_.sees_cars || !next) return line_;
    return next->across < 0.5 ? 0.75 : 0.25;
  }

  bool wants_brake(const RoadAhead& road) {
    if (model_.feet == Beginner::kStabsBrake) {
      constexpr int kLooksPerStab = 600;
      constexpr int kShortestStabFrames = 25;
      constexpr int kLongestStabFrames = 150;
      if (between(0, kLooksPerStab) < 1)
        brake_until_ = frame_ + static_cast<int>(between(kShortestStabFrames, kLongestStabFrames));
      return frame_ < brake_until_;
    }
    if (model_.feet == Beginner::kThrottleHeld) return false;
    constexpr double kExtraDaring = 1.3;
    constexpr int kGapSegments = 3;
    if (model_.sees_cars && road.speed() > road.following_speed(kGapSegments) + 2) return true;
    return road.speed() >
           road.cornering_speed(daring_ * (model_.feet == Beginner::kDaring ? kExtraDaring : 1));
  }

  revs::Pad with_mistakes(revs::Pad pad) {
    constexpr std::array kSlips = {Button::kLeft, Button::kRight, Button::kY,
                                   Button::kL,    Button::kR,     Button::kA};
    constexpr int kShortestSlipFrames = 5;
    constexpr int kLongestSlipFrames = 15;
    if (between(0, kFramesInMinute) < model_.mistakes) {
      mistake_until_ = frame_ + static_cast<int>(between(kShortestSlipFrames, kLongestSlipFrames));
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
  double foresight_ = between(0.9, 1.2);  // about how many seconds ahead the driver aims
  double tolerance_ = between(2, 5);      // degrees of error that go uncorrected
  double full_stick_ = between(12, 18);   // degrees of error for all of the stick
  double anticipation_ = between(0, 2);   // ticks of the car's turning that are allowed for
  double daring_ = between(85, 105);      // as DrivingStyle::grip
  double line_ = 0.5;

  std::function<const revs::RacingLine&()> racing_line_;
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
