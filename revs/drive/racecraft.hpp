// The modern rivals' driving. Once a tick it gives each rival a speed and a line: follow the racing
// line, pull out to pass, leave room for a car alongside, and brake for one that is in the way. It
// never makes a rival quicker than the game would on an empty road, and takes no notice of who is
// winning. Each Player has one, and it is saved state. rival_driver.hpp has one car's decisions.
#pragma once

#include "revs/drive/rival_driver.hpp"

namespace revs {

class Racecraft {
 public:
  /// `tick` is the player's latest, or null once their session has ended.
  void drive(RaceCars& field, const Circuit& circuit, const RacingLine& line, const Tick* tick);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(intents_, has_begun_);
  }

 private:
  std::array<RivalIntent, kDrivers> intents_{};
  bool has_begun_ = false;
};

}  // namespace revs
