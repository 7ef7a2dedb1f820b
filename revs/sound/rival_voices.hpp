// Chooses the few rivals that are heard, and gives them engines: the game knows only their speeds.
#pragma once

#include <optional>

#include "revs/model/circuit.hpp"
#include "revs/sound/acoustics.hpp"

namespace revs {

/// Where a listener is at a tick, and what is around them.
struct Surroundings {
  const Circuit& circuit;
  const Tick& tick;  // the listener is at its camera
  int rivals = 0;    // the first so many cars, but for the tick's player
  std::optional<OtherCar> other_player{};
};

class RivalVoices {
 public:
  /// Once a tick. Sets the rivals' part of `aim`. A voice passes to another car only once it has
  /// faded from the present `hearing`.
  void follow(const Surroundings& around, const Mover& ears, const SoundState& hearing,
              SoundMix& aim);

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

    OtherCar drive(const Surroundings& around, u32 clock);

    template <class Archive>
    void serialize(Archive& archive) {
      archive(driver, gear, speed);
      archive.require(driver <= kNobody && gear <= kTopGear);
    }
  };

  /// A bit for each driver who should have a voice.
  u32 nearest(const Surroundings& around) const;

  std::array<Voice, SoundMix::kCars - 1> voices_{};
};

}  // namespace revs
