// The driving aids. They amend the Command that the player has given, and never touch the game's
// physics.
//
// On each tick the stick is turned into a path, which says how sharply the car should bend.
// RoadSense and Traffic limit that path and the speed, and Stability finds the steering lock and
// the pedals that follow it. Aids::kStability only keeps the car within its tyres and trims the
// player's own steering. kBraking also brakes for corners and cars. kFull also steers, and recovers
// from a spin.
#pragma once

#include "revs/drive/traffic.hpp"
#include "revs/model/help.hpp"

namespace revs {

class Stability;

class DrivingAids {
 public:
  /// Each of these is called once a tick, in this order. steer() plans the path and the speed, and
  /// drive() works the pedals to suit.
  void steer(const CarState& car, const WorldView& world, const SeatSettings& settings,
             Command& command);
  void drive(const CarState& car, const WorldView& world, Command& command);

  AidActivity aid_activity() const { return {aids_, steadying_ > 0, braking_ > 0, steering_ > 0}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(aids_, path_, speed_limit_, offsets_, reliance_, steadying_, braking_, steering_);
    archive.since(3, line_error_, DrivingAids().line_error_);
    archive.require(aids_ <= Aids::kFull && path_.count > -0x10000 && path_.count < 0x10000);
  }

 private:
  /// The starting value of `reliance_`. The car is slowed above this, and overtakes only below it.
  static constexpr u8 kNeutralReliance = 128;

  Fraction follow_line(const RoadSense& road, const RacingLine::Point& line);
  void limit_speed(const CarState& car, const WorldView& world, const RoadSense& road,
                   const Traffic& traffic);
  void guide(const CarState& car, const RoadSense& road, const Traffic& traffic, int stick,
             Bend tightest);
  void recover(const CarState& car, const RoadSense& road, const Stability& stability);
  void update_reliance(int stick, const RoadSense& road, Bend ahead, Bend tightest);
  Pedals slowed(const CarState& car, Pedals pedals) const;

  Aids aids_ = Aids::kOff;
  Bend path_;  // the path that steer() chose for this tick
  Speed speed_limit_;
  Traffic::Offsets offsets_{};  // as they were on the previous tick
  /// How much the player is relying on the steering aid. It rises while the aid takes corners with
  /// no help, and falls when the player steers.
  u8 reliance_ = kNeutralReliance;
  i16 line_error_ = CarPlace::kRoad / 2;  // the car's recent distance from the racing line
  // Ticks for which each lamp stays lit.
  u8 steadying_ = 0;
  u8 braking_ = 0;
  u8 steering_ = 0;
};

}  // namespace revs
