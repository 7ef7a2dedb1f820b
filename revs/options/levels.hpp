// Presets of the aids, the class and the gearbox.
#pragma once

#include <optional>

#include "revs/model/settings.hpp"

namespace revs {

struct Preset {
  const char* label;
  const char* note;
  Aids aids;
  u8 race_class;
  bool automatic_gearbox;

  /// For both players.
  void apply(PlaySettings& settings) const {
    settings.race_class = race_class;
    for (Assists& seat : settings.seats) {
      seat.aids = aids;
      seat.automatic_gearbox = automatic_gearbox;
    }
  }
};

constexpr std::array<Preset, 3> kLevels = {{
    {"Beginner", "Help with brakes and steering. Slow rivals", Aids::kFull, kRookieClass, true},
    {"Club", "No spins, automatic gears. Novice rivals", Aids::kStability, 0, true},
    {"1985", "No aids, manual gears. Novice rivals", Aids::kOff, 0, false},
}};

/// The options that a level sets, and the laps, which a newcomer is given with theirs.
constexpr std::array<const char*, 6> kLevelOptions = {
    "revs_aids", "revs_aids_2", "revs_gearbox", "revs_gearbox_2", "revs_class", "revs_laps"};

/// A place in kLevels, by the first player's settings.
inline std::optional<int> level_of(const PlaySettings& settings) {
  const SeatSettings seat = settings.for_seat(0);
  for (std::size_t i = 0; i < kLevels.size(); ++i) {
    const Preset& level = kLevels[i];
    if (level.aids == seat.aids && level.race_class == seat.race_class &&
        level.automatic_gearbox == seat.automatic_gearbox)
      return static_cast<int>(i);
  }
  return std::nullopt;
}

/// Makes it a beginner's race of three laps, except where the settings ask for something else.
inline void suit_newcomer(PlaySettings& settings) {
  constexpr u8 kThreeLaps = 5;
  static_assert(kRaceLaps[kThreeLaps] == 3);
  const PlaySettings usual;
  const auto unaided = [](const Assists& seat) { return seat.aids == Aids::kOff; };
  if (!unaided(settings.seats[0]) || !unaided(settings.seats[1]) ||
      settings.race_class != usual.race_class)
    return;
  kLevels[0].apply(settings);
  if (settings.race_length == usual.race_length) settings.race_length = kThreeLaps;
}

}  // namespace revs
