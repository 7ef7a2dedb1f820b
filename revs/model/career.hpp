// How a player is getting on: their pace, their wins and the medals that laps earn. The save file
// keeps a Career, and the state has a copy, from which matched rivals are set up.
#pragma once

#include <algorithm>

#include "revs/model/list.hpp"
#include "revs/model/settings.hpp"

namespace revs {

constexpr int kLevelsOfAid = static_cast<int>(Aids::kFull) + 1;

/// A lap's pace, against the circuit's ideal lap (RacingLine::ideal_lap()). It is much the same for
/// one driver on any circuit.
constexpr LapPace pace_of(Hundredths lap, Hundredths ideal) {
  constexpr int kSlowest = 300;
  constexpr int kQuickest = 1500;
  return LapPace::of(
      std::clamp(ideal.count * kIdealPace.count / std::max(lap.count, 1), kSlowest, kQuickest));
}

enum class Medal : u8 { kNone, kBronze, kSilver, kGold };
constexpr std::array<Medal, 3> kMedals = {Medal::kBronze, Medal::kSilver, Medal::kGold};

/// The least pace that earns a medal, in thousandths. Any aid keeps a car inside its limits, so
/// less is asked of a driver who has one.
constexpr LapPace pace_for(Medal medal, Aids aids) {
  constexpr std::array<std::array<u16, kMedals.size()>, kLevelsOfAid> kPaces = {{
      {880, 1000, 1080},  // no aids
      {880, 940, 990},    // stability
      {880, 940, 985},    // braking
      {880, 940, 985},    // full
  }};
  return {kPaces[static_cast<int>(aids)][static_cast<int>(medal) - 1]};
}

constexpr Medal medal_for(LapPace pace, Aids aids) {
  Medal earned = Medal::kNone;
  for (const Medal medal : kMedals) earned = pace < pace_for(medal, aids) ? earned : medal;
  return earned;
}

/// The slowest lap that earns a medal.
constexpr Hundredths time_for(Medal medal, Aids aids, Hundredths ideal) {
  return {ideal.count * kIdealPace.count / pace_for(medal, aids).count};
}

/// The pace of a circuit's best lap with each level of aid, or 0 for none.
using BestPaces = std::array<LapPace, kLevelsOfAid>;

struct Career {
  static constexpr int kRecentLaps = 5;

  std::array<std::array<LapPace, kRecentLaps>, kLevelsOfAid>
      recent{};   // the latest first; 0 for none
  u32 races = 0;  // that have been started
  u16 wins = 0;
  u16 titles = 0;
  // These identify the latest of each, so that repeating it from a state does not count it again.
  u32 last_lap = 0;
  u32 last_win = 0;
  u32 last_title = 0;
  u8 steps_suggested = 0;  // a bit for each level of aid that the player has been told to leave

  void add_lap(Aids aids, LapPace pace, u32 lap);
  void add_win(u32 race);
  void add_title(u32 season);

  /// The median of the recent laps with these aids, or a beginner's pace if there are none at all.
  LapPace pace(Aids aids) const;
  /// Whether to suggest less help. That happens once for each level, when the player's laps are
  /// steadily worth a silver medal.
  bool is_ready_to_leave(Aids aids) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(recent, races, wins, titles, last_lap, last_win, last_title, steps_suggested);
  }

 private:
  int laps_with(Aids aids) const;
};

}  // namespace revs
