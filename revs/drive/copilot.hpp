// The driving aids. They amend the Command that the player has given: docs/playing.md describes
// them.
#pragma once

#include "revs/drive/traffic.hpp"
#include "revs/model/help.hpp"

namespace revs {

class Stability;

class Copilot {
 public:
  /// Once a tick each, in this order.
  void steer(const CarState& car, const Situation& world, const SeatSettings& settings,
             Command& command);
  void drive(const CarState& car, const Situation& world, Command& command);

  AidActivity aid_activity() const { return {aids_, steadying_ > 0, braking_ > 0, steering_ > 0}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(aids_, path_, most_speed_, lines_, carried_, steadying_, braking_, steering_);
    archive.require(aids_ <= Aids::kFull && path_.count > -0x10000 && path_.count < 0x10000);
  }

 private:
  static constexpr u8 kCarried = 128;

  void watch_speed(const CarState& car, const Situation& world, const RoadSense& road,
                   const Traffic& traffic);
  void guide(const CarState& car, const RoadSense& road, const Traffic& traffic, int stick,
             Bend tightest);
  void recover(const CarState& car, const RoadSense& road, const Stability& stability);
  void note_effort(int stick, const RoadSense& road, Bend ahead, Bend tightest);
  Pedals slowed(const CarState& car, Pedals pedals) const;

  Aids aids_ = Aids::kOff;
  Bend path_;  // this tick's
  Speed most_speed_;
  Traffic::Lines lines_{};
  /// Rises while the aid takes corners with no help from the player, and falls when they steer.
  u8 carried_ = kCarried;
  // Ticks for which each lamp stays lit.
  u8 steadying_ = 0;
  u8 braking_ = 0;
  u8 steering_ = 0;
};

}  // namespace revs
