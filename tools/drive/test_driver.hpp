// A driver that reads the game's RAM, and acts only through a pad's stick, triggers and gear
// buttons.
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
  double damping = 1.5;     // and against each unit of yaw rate
};

/// As quick as it can go and stay on the road.
constexpr DrivingStyle kExpertStyle = {0.5, 118};

class TestDriver {
 public:
  /// The settings are the core's: they say how the stick is curved, and who changes gear.
  explicit TestDriver(const revs::PlaySettings& settings = settings_of(for_robots({})).play,
                      const DrivingStyle& style = {}, int player = 0)
      : settings_(seat_settings(settings, player)), style_(style), across_(style.across) {}

  DrivingStyle& style() { return style_; }

  /// Once a frame. It starts the engine with the throttle, so the starter must be automatic.
  revs::Pad drive(emu::Bytes ram) {
    const RoadAhead road(ram);
    // A frame can end while the game is half way through moving the car. Two frames that agree
    // cannot, wherever the ticks fall.
    const Decision now = decide(road);
    if (now == std::exchange(last_, now)) acted_on_ = now;
    across_ += std::clamp(now.across - across_, -kLaneChangePerTick, kLaneChangePerTick) *
               (road.tick() != std::exchange(tick_, road.tick()) ? 1 : 0);

    revs::Pad pad;
    pad.left_x = stick_for(acted_on_.steering);
    (acted_on_.pedal > 0 ? pad.right_trigger : pad.left_trigger) =
        static_cast<emu::i16>(std::abs(acted_on_.pedal) * revs::kFullTravel / 255);
    if (!settings_.automatic_gearbox) pad.buttons = change_gear(road.memory());
    return pad;
  }

 private:
  static constexpr double kLaneChangePerTick = 0.03;
  static constexpr double kBraking = 200;  // speed squared lost in a segment
  static constexpr double kCarWidth = 0.36;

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
    const int error = road.bearing_error(style_.look_ahead + speed / 16, across_);
    const auto steering = static_cast<int>(style_.gain * error - style_.damping * road.yaw_rate());

    double target = std::min<double>(style_.top_speed, cornering_speed(road));
    double across = style_.across;
    if (style_.avoids_cars) {
      across = clearest_line(road);
      target = std::min(target, following_speed(road));
    }
    const double excess = speed - target;
    int pedal = std::abs(error) < 2000 && speed > 30 ? 255 : 170;
    if (excess >= 0) pedal = 70;
    if (excess > 2) pedal = -std::min(200, 60 + static_cast<int>(14 * excess));
    return {speed == 0 ? 0 : steering, pedal, across};
  }

  double cornering_speed(const RoadAhead& road) const {
    double least = 1e6;
    for (int segment = 0; segment < 26; ++segment) {
      const double curvature = std::max(road.curvature(segment), 1e-4);
      least = std::min(least, style_.grip / curvature + kBraking * std::max(segment - 3, 0));
    }
    return std::sqrt(least);
  }

  /// Near the preferred line, and the present one, but never through a car that is alongside.
  double clearest_line(const RoadAhead& road) const {
    const auto cost = [&](double line) {
      double sum = std::abs(line - style_.across) + std::abs(line - across_);
      for (const OtherCar& car : road.cars()) {
        const bool alongside = std::abs(car.ahead) < 2.5;
        const bool catching = car.ahead > 0 && car.ahead < 4 + (road.speed() - car.speed) / 2.0;
        if (!alongside && !catching) continue;
        sum += 40 * std::max(0.0, kCarWidth + 0.08 - std::abs(line - car.across)) /
               std::max(1.0, car.ahead / 2);
        if (alongside && (line < car.across) != (road.across() < car.across)) sum += 20;
      }
      return sum;
    };
    double best = style_.across;
    for (int tenths = 2; tenths <= 8; ++tenths) {
      if (cost(tenths / 10.0) < cost(best)) best = tenths / 10.0;
    }
    return best;
  }

  static double following_speed(const RoadAhead& road) {
    double least = 1e6;
    for (const OtherCar& car : road.cars()) {
      if (car.ahead <= 0 || std::abs(car.across - road.across()) > kCarWidth) continue;
      least = std::min(least, car.speed * car.speed + kBraking * 0.6 * (car.ahead - 3));
    }
    return std::sqrt(std::max(0.0, least));
  }

  /// Inverts the dead zone and the curve.
  emu::i16 stick_for(int steering) const {
    int travel = 0;
    for (int step = 0x4000; step > 0 && steering != 0; step /= 2) {
      const int live = revs::without_dead_zone(travel + step, settings_.dead_zone);
      if (revs::steering_angle(live, settings_).count <= std::abs(steering)) travel += step;
    }
    return static_cast<emu::i16>(steering < 0 ? -travel : travel);
  }

  /// One frame's tap, and then time for the revs to settle.
  emu::u16 change_gear(revs::ConstMemory memory) {
    if (++frames_since_change_ < 25) return 0;
    const int gear = memory[revs::at::kGearNumber];
    const int revs =
        memory.word(revs::at::kPlayerSpeed) * memory[revs::at::kTrackGearRatio + gear] >> 13;
    const bool ready =
        memory[revs::at::kEngineStatus] != 0 && !memory.flag(revs::at::kRaceStarting);
    const bool up = gear < 2 ? ready : gear < 6 && revs > 100;
    const bool down = gear > 2 && revs < 62;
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
