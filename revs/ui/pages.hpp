// The core's own pages, as data.
#pragma once

#include <vector>

#include "revs/circuit/track.hpp"
#include "revs/model/page.hpp"
#include "revs/profile/profile.hpp"
#include "revs/ui/pause_menu.hpp"
#include "revs/ui/track_menu.hpp"

namespace revs {

Page track_page(const TrackMenu& menu, const std::vector<Track>& tracks);
Page pause_page(const PauseMenu& menu, const PauseMenu::Objections& objections);

struct ListedLap {
  int place = 0;  // in its own book
  Lap lap;
};
constexpr std::size_t kListedLaps = 8;
/// The unaided laps, then as many aided ones as fit, then blanks.
std::array<ListedLap, kListedLaps> list_laps(const BestLaps& records);
Page records_page(const BestLaps& records, std::string_view track);

constexpr Hints kKeyboardHints = {{{"A", "key"}, {"X", "space"}, {"Y", "delete"}, {"B", "close"}}};

}  // namespace revs
