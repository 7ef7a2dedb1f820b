// The finishing order of a race or of qualifying. game/results.hpp reads it from the game, and the
// result pages and the Season use it. In qualifying, a car's time is its best lap.
#pragma once

#include "revs/model/lap.hpp"

namespace revs {

struct Result {
  struct Entry {
    u8 driver = 0;
    DriverName name{};
    Hundredths time = Timing::kNoTime;  // kNoTime for a car that did not finish
    Hundredths best_lap = Timing::kNoTime;

    bool finished() const { return time != Timing::kNoTime; }

    template <class Archive>
    void serialize(Archive& archive) {
      archive(driver, name, time, best_lap);
      archive.require(driver < kDrivers);
      for (const Hundredths each : {time, best_lap}) archive.require(Timing::is_possible(each));
    }
  };

  std::array<Entry, kDrivers> entries;  // the winner's first
  u8 cars = kDrivers;                   // how many took part

  template <class Archive>
  void serialize(Archive& archive) {
    archive(entries, cars);
    archive.require(cars <= kDrivers);
  }
};

}  // namespace revs
