// What the HUD says, with nothing about how it is drawn. Empty text is left out.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/model/text.hpp"

namespace revs {

struct Readout {
  /// To another car, in seconds. It is + when the player is behind.
  struct Gap {
    Text name;
    Text seconds;
    std::optional<int> driver;  // none for the ghost
  };

  /// Against the same sector of the best lap.
  struct Sector {
    enum class Verdict : u8 { kToCome, kSlower, kQuicker, kBestEver };

    Verdict verdict = Verdict::kToCome;
    Text seconds;
  };

  Text place;
  Text heading;  // the lap of a race, or the kind of session
  Text to_go;
  bool ending = false;  // the last lap or minute

  Text lap_time;
  Text last_lap;
  Text best_lap;
  Text best_possible;
  std::array<Sector, kSectors> sectors;
  Gap ahead;
  Gap behind;
  Gap ghost;

  Timing::Lights lights = Timing::Lights::kNone;
  Text message;

  Text speed;
  Text speed_unit;
  Text gear;
  Revs revs;
};

Readout read_out(const Scene& scene, bool kilometres);

}  // namespace revs
