// The class and the lengths of race that the game lacks. Each takes the place of the first choice
// in the game's own menu.
#pragma once

#include "revs/game/hook.hpp"

namespace revs {

/// Where a class, or a number of laps, comes in the game's menu, from 0.
constexpr int menu_place(RaceClass race_class) {
  return race_class == RaceClass::kRookie ? 0 : static_cast<int>(race_class);
}
constexpr int menu_place(u8 laps) { return laps / 10; }  // the game offers 5, 10 and 20

/// As the game stores the base speed, in A, for the class in X.
void slow_rookies(const HookContext& game);
/// As the game heads for the track, with bit 7 of A set for a race.
void shorten_race(const HookContext& game);
/// Once a page of the menus has been written.
void reword_page(const HookContext& game, bool is_laps_menu);

}  // namespace revs
