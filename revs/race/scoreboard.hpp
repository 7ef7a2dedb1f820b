// The facts that the menus' result pages need about a race. The machine is switched off as soon as
// a race that was started from Home ends, so the Session keeps them here, in the save state.
#pragma once

#include "revs/game/results.hpp"
#include "revs/model/lap_telemetry.hpp"

namespace revs {

struct Scoreboard {
  struct LastLap {
    DriverName driver{};
    LapTelemetry telemetry;  // whole, or empty if there has been no lap

    template <class Archive>
    void serialize(Archive& archive) {
      archive(driver, telemetry);
    }
  };

  Result result;
  std::array<LastLap, kPlayers> last_laps;
  /// How often each of two players has beaten the other, since they began from Home.
  std::array<u8, kPlayers> wins{};

  RaceClocks clocks{};  // for read_result()

  /// Call this after each frame in which the player is on the track.
  void follow(int player, const Tick& tick) {
    if (tick.own_lap() <= tick.timing.race_laps) clocks[player] = tick.timing.clock;
  }

  /// Credits a win to whichever player is placed higher in `result`, if they finished.
  void count_win() {
    constexpr u8 kMostShown = 99;
    for (const Result::Entry& entry : result.entries) {
      const int player = car_of(0) - entry.driver;
      if (player >= kPlayers) continue;
      if (entry.finished() && wins[player] < kMostShown) ++wins[player];
      return;
    }
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(result, last_laps, wins, clocks);
    for (const Hundredths clock : clocks) archive.require(Timing::is_possible(clock));
  }
};

}  // namespace revs
