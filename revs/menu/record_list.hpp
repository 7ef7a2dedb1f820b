// Lists a circuit's best laps from the Profile, in the order of the RECORDS page. The page that
// deletes a lap and the Session both use it, so that they agree on which lap is meant.
#pragma once

#include "revs/menu/menu.hpp"

namespace revs {

struct ListedLap {
  RecordList list;
  int place = 0;  // in its own list, from 0
  Lap lap;
};

/// The unaided laps, then the aided ones.
List<ListedLap, std::size_t{2} * LapRecords::kKept> list_laps(CircuitId circuit,
                                                              const Profile& profile);

/// The lap that is chosen on the page that deletes laps, if the circuit has any.
std::optional<ListedLap> chosen_lap(const Menu& menu, const MenuFacts& facts);

/// Writes a lap's aids and time, such as "FULL 1:52.3".
Text time_and_aids(const Lap& lap);

}  // namespace revs
