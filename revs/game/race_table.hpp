// A copy of the game's variables for every car and for the clock, taken at the end of a tick. It is
// the report that one machine passes to the other through the Link.
#pragma once

#include <array>

#include "revs/game/memory.hpp"
#include "revs/game/start_lights.hpp"
#include "revs/model/world.hpp"

namespace revs {

class RaceTable {
 public:
  /// This bit of at::kObjectStatus is about the race. The others are about drawing, and so are not
  /// copied.
  static constexpr u8 kOutOfRace = 0x40;
  static constexpr std::size_t kCarFields = 20;
  static constexpr std::size_t kClockFields = 7;

  /// `before` is the same machine's last table, from which its car's velocity follows.
  void read(ConstMemory memory, const RaceTable& before);

  void write_car(int car, Memory memory) const;
  void write_clock(Memory memory) const;

  int segment(int car) const;
  /// Whether the start lights are waiting for this machine's player to start their engine.
  bool awaits_engine() const { return lights().count == kAwaitingEngine; }
  StartLights lights() const;
  /// Where this machine's own car is, on or off the road, and where it should be a tick later. y is
  /// always 0.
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
