// What the HUD says, worked out from a Scene, with nothing about how it looks. hud.hpp draws it,
// and leaves out any field whose text is empty.
#pragma once

#include "revs/model/list.hpp"
#include "revs/model/scene.hpp"
#include "revs/model/text.hpp"

namespace revs {

struct Readout {
  /// The gap to another car, in seconds. It begins with + when the player is behind.
  struct Gap {
    Text name;
    Text seconds;
    std::optional<int> driver;  // none for the ghost
  };

  /// One sector of the lap, compared with the same sector of the best lap.
  struct Sector {
    enum class Verdict : u8 { kToCome, kSlower, kQuicker, kBestEver };

    Verdict verdict = Verdict::kToCome;
    Text seconds;
  };

  /// A car that is alongside or close behind, where the chase and nose cameras cannot show it.
  struct Nearby {
    int livery;
    int rightwards;  // from the player's car, in hundredths of the road's width
    bool is_alongside;
  };

  Text place;
  Text heading;         // the lap of a race, or the kind of session
  Text to_go;           // the time left in qualifying; in practice, the lap's number
  bool ending = false;  // this is the last lap, or the last minute

  Text lap_time;
  Text last_lap;
  bool is_new_lap = false;  // the last lap ended a few seconds ago
  Text best_lap;
  Text best_possible;  // the sum of the best sectors
  Text pole;
  List<Nearby, 4> nearby;
  std::array<Sector, kSectors> sectors;
  Gap ahead;
  Gap behind;
  Gap ghost;

  Timing::Lights lights = Timing::Lights::kNone;
  int red_lights = 0;
  Hundredths clock;  // since the session began
  Text message;      // a banner, such as LAST LAP

  /// Before the countdown and after the flag, a card takes the place of all the rest.
  struct Card {
    Text title;
    Text subtitle;
    List<Gap, 2> drivers;  // the front row
  };
  std::optional<Card> card;

  Text speed;
  Text speed_unit;
  Text gear;
  Revs revs;
};

Readout read_out(const Scene& scene, bool kilometres);

}  // namespace revs
