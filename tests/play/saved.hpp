// What a save file holds, for tests that look at the file and not at a page.
#pragma once

#include "revs/profile/profile.hpp"
#include "tests/stand_in/rig.hpp"
#include "tests/support/plain_settings.hpp"

namespace stand_in {

/// After this many frames with no snapshot, nothing is still waiting to reach the save file.
constexpr int kFramesToKeep = 121;

inline std::unique_ptr<revs::Profile> profile_in(const headless::Bytes& save_ram) {
  auto profile = std::make_unique<revs::Profile>();
  std::copy(save_ram.begin(), save_ram.end(), profile->save_ram().begin());
  profile->read_file();
  return profile;
}

inline std::unique_ptr<revs::Profile> saved(Rig& rig) { return profile_in(rig.save_ram().bytes()); }

/// In hundredths of a second, the best first.
inline std::vector<int> saved_laps(Rig& rig, revs::RecordList list = {support::kSilverstone}) {
  const auto profile = saved(rig);
  std::vector<int> times;
  if (const revs::LapRecords* const records = profile->find(list)) {
    for (const revs::Lap& lap : records->laps) {
      if (lap.hundredths != 0) times.push_back(lap.hundredths);
    }
  }
  return times;
}

/// The rows of the records page. The game goes on afterwards.
inline std::vector<std::string> records_page(Rig& rig) {
  rig.pause_and_choose("REPLAY AND LAPS > RECORDS");
  std::vector<std::string> rows = rig.menu().table;
  rig.tap("pad.start");
  return rows;
}

/// A race from Home ends with the machine being switched off. This also waits until the page of
/// results heeds presses.
inline void drive_to_result(Rig& rig, const std::string& throttles = "pad.b") {
  rig.play("hold " + throttles + "; wait until &6E == 0 within 9000; release all; wait 30");
}

}  // namespace stand_in
