// Practice laps by the test driver, with the automatic gearbox, recorded as they are driven.
#pragma once

#include "tests/retroarch/game_ram.hpp"
#include "tests/retroarch/replay.hpp"
#include "tests/support/core_rig.hpp"
#include "tools/drive/headless_pad.hpp"

namespace retroarch {

/// Where an Instance keeps the save RAM of kOneTrackDisc.
constexpr const char* kSaveFile = "savefile/revs-acornsoft.srm";

inline support::TestDriver practice_driver() {
  revs::PlaySettings settings = support::plain_play();
  settings.seats[0].automatic_gearbox = true;
  return support::TestDriver(settings);
}

template <class Condition>
void drive_until(headless::Frontend& frontend, support::TestDriver& driver, Replay& replay,
                 Condition done) {
  const support::Unwatched unwatched(frontend);
  for (int frames = 0; !done(); ++frames) {
    if (frames == 50 * 60 * 5) throw std::runtime_error("the test driver never got there");
    support::drive(frontend, driver);
    replay.record_last_frame(frontend);
  }
}

/// Until a lap is in the save RAM.
inline void set_a_lap(headless::Frontend& frontend, Replay& replay) {
  support::TestDriver driver = practice_driver();
  drive_until(frontend, driver, replay, [&] { return frontend.frame() == 100; });
  const headless::Memory save_ram = frontend.save_ram();
  const headless::Bytes with_wings_alone = save_ram.bytes();
  drive_until(frontend, driver, replay, [&] {
    return !std::equal(save_ram.begin(), save_ram.end(), with_wings_alone.begin());
  });
}

/// For a while from here, a little slower than set_a_lap() drove.
inline void drive_behind_the_ghost(headless::Frontend& frontend, Replay& replay) {
  support::TestDriver driver = practice_driver();
  driver.style().top_speed = GameRam(frontend).player_speed() - 8;
  const std::uint64_t end = frontend.frame() + 60;
  drive_until(frontend, driver, replay, [&] { return frontend.frame() == end; });
}

}  // namespace retroarch
