// Chooses the four nearest rivals for a Listener to hear, and gives each a "voice": an imagined
// engine. The game knows only a rival's speed, so a voice adds five gears, and a throttle that
// closes when the car slows. Nearness is measured round the lap, so a car on a neighbouring stretch
// of road is not heard.
#pragma once

#include <optional>

#include "revs/model/circuit.hpp"
#include "revs/sound/acoustics.hpp"

namespace revs {

/// Where a listener is at a tick, and what is around them.
struct Surroundings {
  const Circuit& circuit;
  const Tick& tick;  // the listener is at its camera
  int rivals = 0;    // drivers below this number are rivals, except for the tick's own player
  std::optional<OtherCar> other_player{};
};

class RivalVoices {
 public:
  /// Call this once a tick, to set the rivals' part of `target`. A voice passes to another car only
  /// once it has faded out of `present`, which is what is being heard now.
  void follow(const Surroundings& around, const MovingPoint& ears, const SoundState& present,
              SoundMix& target);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(voices_);
  }

 private:
  static constexpr u8 kNobody = kDrivers;
  static constexpr int kTopGear = 4;

  struct Voice {
    u8 driver = kNobody;
    u8 gear = 0;  // first is 0
    Speed speed;  // at the last tick

    /// Moves the imagined engine on by a tick. `clock` is the listener's time, in samples.
    OtherCar drive(const Surroundings& around, u32 clock);

    template <class Archive>
    void serialize(Archive& archive) {
      archive(driver, gear, speed);
      archive.require(driver <= kNobody && gear <= kTopGear);
    }
  };

  /// Returns a mask with a bit for each driver who should have a voice.
  u32 nearest(const Surroundings& around) const;

  std::array<Voice, SoundMix::kCars - 1> voices_{};
};

}  // namespace revs
