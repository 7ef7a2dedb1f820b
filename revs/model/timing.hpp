// The clocks and start lights of a session, which is one spell of practice, qualifying or racing.
// These are what the game shows in the two lines of text above its view. Each Tick has one.
#pragma once

#include <initializer_list>

#include "revs/model/units.hpp"

namespace revs {

struct Timing {
  enum class Session : u8 { kPractice, kQualifying, kRace };
  enum class Lights : u8 { kNone, kUnlit, kStop, kGo };

  static constexpr Hundredths kNoTime = {-1};
  /// The clock stops after a hundred hours, so that sums of times cannot overflow.
  static constexpr Hundredths kLongest = {100 * 60 * 60 * 100};

  /// The core's own start lights come on one by one, in the last three seconds before the green.
  static constexpr int kRedLights = 3;
  static constexpr int kCountdownTicks = 33;
  static constexpr u8 kUntilEngineStarts = UINT8_MAX;

  /// Whether a time is in range. Loading a save state checks its times with this.
  static constexpr bool is_possible(Hundredths time) {
    return time.count >= kNoTime.count && time.count <= kLongest.count;
  }

  Session session = Session::kPractice;
  Lights lights = Lights::kNone;
  Hundredths clock;
  Hundredths lap = kNoTime;  // since the player crossed the line
  Hundredths best = kNoTime;
  u8 race_laps = 0;
  u8 qualifying_minutes = 0;  // the session ends when the clock reaches this
  u8 ahead = 0;               // the drivers next to the player on the road
  u8 behind = 0;
  Hundredths gap_ahead = kNoTime;  // from Splits
  Hundredths gap_behind = kNoTime;
  Hundredths pole = kNoTime;  // in qualifying, the best lap of any driver
  u8 qualifying_place = 0;    // the player's, once they have set a time
  u16 uncounted_laps = 0;     // the player's, beyond the most that the game can count
  u8 ticks_to_green = 0;      // 0 unless the grid is being held

  /// Whether the grid is waiting, and the countdown has yet to begin.
  bool awaits_countdown() const { return ticks_to_green > kCountdownTicks; }
  int red_lights() const {
    if (ticks_to_green == 0 || awaits_countdown()) return 0;
    return kRedLights - (ticks_to_green - 1) * kRedLights / kCountdownTicks;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(session, lights, clock, lap, best, race_laps, qualifying_minutes, ahead, behind);
    archive(gap_ahead, gap_behind);
    archive.since(3, uncounted_laps);
    archive.since(3, pole, kNoTime);
    archive.since(3, qualifying_place);
    archive.since(3, ticks_to_green);
    archive.require(session <= Session::kRace && lights <= Lights::kGo);
    for (const Hundredths time : {clock, lap, best, gap_ahead, gap_behind, pole})
      archive.require(is_possible(time));
  }
};

}  // namespace revs
