// A competent robot driver, for tests and tools that need whole laps. It sees the road through
// RoadAhead, and acts only through a pad's stick, triggers and gear buttons.
//
//   support::TestDriver driver(settings.play);
//   for (;;) session.run_frame({{driver.drive(session.ram())}, {}}, profile, nullptr, log);
//
// headless_pad.hpp puts the same driver behind a headless::Frontend.
#pragma once

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "revs/drive/steering.hpp"
#include "tools/drive/road_ahead.hpp"
#include "tools/drive/robot_options.hpp"

namespace support {

struct DrivingStyle {
  double across = 0.5;      // from the right edge of the road, 0, to the left, 1
  double grip = 95;         // speed squared times curvature; the tyres give up at about 140
  int top_speed = 255;      // in the game's units of 1.8 mph
  bool avoids_cars = true;  // passes where there is room, and otherwise follows
  int look_ahead = 4;       // segments, at a standstill
  double gain = 1.6;        // steering for each unit of bearing error
  double damping = 1.5;     // opposite steering for each unit of yaw rate
  bool minds_slow_corners = false;
};

/// The quickest style that stays on the road.
constexpr DrivingStyle kExpertStyle = [] {
  DrivingStyle style = {0.5, 118};
  style.minds_slow_corners = true;
  return style;
}();

class TestDriver {
 public:
  /// The settings are the core's: they say how the stick is curved, and who changes gear.
  explicit TestDriver(const revs::PlaySettings& settings = settings_of(for_robots({})).play,
                      const DrivingStyle& style = {}, int player = 0)
      : settings_(seat_settings(settings, player)), style_(style), across_(style.across) {}

  DrivingStyle& style() { return style_; }

  /// Call this once a frame. The driver starts the engine with the throttle, so the starter must be
  /// automatic.
  revs::Pad drive(emu::Bytes ram) {
    const RoadAhead road(ram);
    // A frame can end while the game is half way through moving the car. So act only on a decision
    // that two frames in a row agree on.
    const Decision now = decide(road);
    if (now == std::exchange(last_, now)) acted_on_ = now;
    across_ += std::clamp(now.across - across_, -kLaneChangePerTick, kLaneChangePerTick) *
               (road.tick() != std::exchange(tick_, road.tick()) ? 1 : 0);

    revs::Pad pad;
    pad.left_x = stick_for(acted_on_.steering);
    (acted_on_.pedal > 0 ? pad.right_trigger : pad.left_trigger) = static_cast<emu::i16>(
        std::abs(acted_on_.pedal) * revs::kFullTravel / revs::Pedals::kFullThrottle);
    if (!settings_.automatic_gearbox) pad.buttons = change_gear(road.memory());
    return pad;
  }

 private:
  // These two are shares of the road's width.
  static constexpr double kLaneChangePerTick = 0.03;

  struct Decision {
    int steering = 0;
    int pedal = 0;  // the brake is negative
    double across = 0.5;

    bool operator==(const Decision& other) const {
      return std::tie(steering, pedal) == std::tie(other.steering, other.pedal);
    }
  };

  Decision decide(const RoadAhead& road) const {
    const int speed = road.speed();
    constexpr int kSpeedPerExtraSegment = 16;
    const int error =
        road.bearing_error(style_.look_ahead + speed / kSpeedPerExtraSegment, across_);
    const auto steering = static_cast<int>(style_.gain * error - style_.damping * road.yaw_rate());

    double target = std::min<double>(style_.top_speed, road.cornering_speed(style_.grip));
    if (style_.minds_slow_corners) target = std::min(target, road.careful_speed(style_.grip));
    double across = style_.across;
    if (style_.avoids_cars) {
      // A car that is using most of its grip would spin if it swerved, or braked hard, for another.
      // So it keeps its line in a bend, and leaves some grip in hand while there are cars about.
      constexpr double kLoaded = 0.5;
      constexpr double kGripInTraffic = 0.92;
      constexpr int kGapSegments = 3;
      constexpr int kNearSegments = 8;
      const bool is_loaded = speed * speed * road.curvature(1) > kLoaded * style_.grip;
      const auto is_near = [](const OtherCar& car) {
        return car.ahead > -2 && car.ahead < kNearSegments;
      };
      across = is_loaded && !road.cars().empty() ? across_ : clearest_line(road);
      target = std::min(target, road.following_speed(kGapSegments));
      if (std::any_of(road.cars().begin(), road.cars().end(), is_near))
        target = std::min(target, road.cornering_speed(kGripInTraffic * style_.grip));
    }
    int pedal = pedal_for(speed, speed - target, error);
    if (style_.minds_slow_corners) pedal = std::min(pedal, most_throttle(road));
    return {speed == 0 ? 0 : steering, pedal, across};
  }

  /// In a low gear, the engine can spin the rear wheels of a car that is turning hard.
  static int most_throttle(const RoadAhead& road) {
    constexpr int kLowGearSpeed = 36;
    constexpr int kHardTurning = 15'000;  // speed times yaw rate; the tyres give up at about 23,000
    constexpr int kLightThrottle = 110;
    const bool could_spin =
        road.speed() < kLowGearSpeed && road.speed() * std::abs(road.yaw_rate()) > kHardTurning;
    return could_spin ? kLightThrottle : revs::Pedals::kFullThrottle;
  }

  /// Returns a Pedals::travel, which is negative for the brake. `excess` is the speed above the
  /// target.
  static int pedal_for(int speed, double excess, int bearing_error) {
    constexpr int kTolerance = 2;  // steps of speed
    constexpr int kLeastBrake = 60;
    constexpr int kBrakePerStep = 14;
    constexpr int kMostBrake = 200;
    constexpr int kHoldingThrottle = 70;
    if (excess > kTolerance)
      return -std::min(kMostBrake, kLeastBrake + static_cast<int>(kBrakePerStep * excess));
    if (excess >= 0) return kHoldingThrottle;

    // Full throttle could spin a car that is slow or turning.
    constexpr int kNearlyStraight = 2000;  // about 11 degrees
    constexpr int kSlow = 30;
    constexpr int kGentleThrottle = 170;
    return std::abs(bearing_error) < kNearlyStraight && speed > kSlow ? revs::Pedals::kFullThrottle
                                                                      : kGentleThrottle;
  }

  /// Chooses a line across the road. It is near the preferred line and the present one, and keeps
  /// clear of cars that are alongside or being caught.
  double clearest_line(const RoadAhead& road) const {
    constexpr double kAlongsideSegments = 2.5;
    constexpr int kLeastSegmentsWatched = 4;
    constexpr double kMargin = 0.08;  // of the road's width
    // These are relative to the cost of moving across the whole road, which is 1.
    constexpr int kOverlapCost = 40;
    constexpr int kCrossingCost = 20;
    const auto cost = [&](double line) {
      double sum = std::abs(line - style_.across) + std::abs(line - across_);
      for (const OtherCar& car : road.cars()) {
        const bool alongside = std::abs(car.ahead) < kAlongsideSegments;
        const bool catching =
            car.ahead > 0 && car.ahead < kLeastSegmentsWatched + (road.speed() - car.speed) / 2.0;
        if (!alongside && !catching) continue;
        sum += kOverlapCost * std::max(0.0, kCarWidth + kMargin - std::abs(line - car.across)) /
               std::max(1.0, car.ahead / 2);
        if (alongside && (line < car.across) != (road.across() < car.across)) sum += kCrossingCost;
      }
      return sum;
    };
    double best = style_.across;
    for (int tenths = 2; tenths <= 8; ++tenths) {
      if (cost(tenths / 10.0) < cost(best)) best = tenths / 10.0;
    }
    return best;
  }

  /// Finds the stick position that gives a steering lock, by a binary search through the core's
  /// dead zone and curve.
  emu::i16 stick_for(int steering) const {
    int travel = 0;
    for (int step = 0x4000; step > 0 && steering != 0; step /= 2) {
      const int live = revs::without_dead_zone(travel + step, settings_.dead_zone);
      if (revs::steering_angle(live, settings_).count <= std::abs(steering)) travel += step;
    }
    return static_cast<emu::i16>(steering < 0 ? -travel : travel);
  }

  /// Returns the gear button to tap in this frame, if any. After each tap it leaves time for the
  /// revs to settle.
  emu::u16 change_gear(revs::ConstMemory memory) {
    constexpr int kSettlingFrames = 25;
    constexpr int kChangeUpRevs = 100;
    constexpr int kChangeDownRevs = 62;
    constexpr int kFirst = static_cast<int>(revs::Gear::kFirst);
    constexpr int kFifth = static_cast<int>(revs::Gear::kFifth);
    if (++frames_since_change_ < kSettlingFrames) return 0;
    const int gear = memory[revs::at::kGearNumber];
    const int revs =
        memory.word(revs::at::kPlayerSpeed) * memory[revs::at::kTrackGearRatio + gear] >> 13;
    const bool ready =
        memory[revs::at::kEngineStatus] != 0 && !memory.flag(revs::at::kRaceStarting);
    const bool up = gear < kFirst ? ready : gear < kFifth && revs > kChangeUpRevs;
    const bool down = gear > kFirst && revs < kChangeDownRevs;
    if (!up && !down) return 0;
    frames_since_change_ = 0;
    return revs::mask(up ? revs::Button::kR : revs::Button::kL);
  }

  revs::SeatSettings settings_;
  DrivingStyle style_;
  Decision last_;
  Decision acted_on_;
  double across_;
  int tick_ = 0;
  int frames_since_change_ = 0;
};

}  // namespace support
