// The levels of difficulty that the menus offer. A level is not stored anywhere: it is only a
// shortcut that sets the options for the aids, the gearbox and the class.
#pragma once

#include "revs/model/settings.hpp"

namespace revs {

struct Difficulty {
  const char* label;
  const char* note;
  Aids aids;
  RaceClass race_class;
  bool automatic_gearbox;

  /// Sets the level for every player.
  void apply(PlaySettings& settings) const {
    settings.race_class = race_class;
    for (Assists& seat : settings.seats) {
      seat.aids = aids;
      seat.automatic_gearbox = automatic_gearbox;
    }
  }
};

constexpr std::array<Difficulty, 3> kDifficulties = {{
    {"Beginner", "Help with brakes and steering. Matched rivals", Aids::kFull, RaceClass::kMatched,
     true},
    {"Club", "No spins, automatic gears. Matched rivals", Aids::kStability, RaceClass::kMatched,
     true},
    {"1985", "No aids, manual gears. Novice rivals", Aids::kOff, RaceClass::kNovice, false},
}};

/// The level that the first player's settings amount to, or null for a mix of their own.
inline const Difficulty* level_of(const PlaySettings& settings) {
  const Assists& seat = settings.seats[0];
  for (const Difficulty& level : kDifficulties) {
    if (level.aids == seat.aids && level.race_class == settings.race_class &&
        level.automatic_gearbox == seat.automatic_gearbox)
      return &level;
  }
  return nullptr;
}

}  // namespace revs
