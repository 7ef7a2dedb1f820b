// What one machine knows of a race at the end of a tick, for the other machine to take in.
#pragma once

#include <array>

#include "revs/game/memory.hpp"
#include "revs/model/world.hpp"

namespace revs {

class RaceTable {
 public:
  /// The one bit of objectStatus that is about the race; the rest are about drawing.
  static constexpr u8 kOutOfRace = 0x40;
  static constexpr std::size_t kCarFields = 20;
  static constexpr std::size_t kClockFields = 7;

  /// `before` is the same machine's last table, from which its car's velocity follows.
  void read(ConstMemory memory, const RaceTable& before);

  void write_car(int car, Memory memory) const;
  void write_clock(Memory memory) const;

  int segment(int car) const;
  /// The lights are waiting for this machine's engine.
  bool awaits_engine() const;
  /// Where its own car is, on or off the road, and where it should be a tick later. y is 0.
  Vector position() const { return position_; }
  Vector velocity() const { return velocity_; }
  Vector next_position() const { return (position_ + velocity_).wrapped(); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cars_, clock_, position_, velocity_);
  }

 private:
  std::array<std::array<u8, kDrivers>, kCarFields> cars_{};
  std::array<u8, kClockFields> clock_{};
  Vector position_;
  Vector velocity_;
};

}  // namespace revs
