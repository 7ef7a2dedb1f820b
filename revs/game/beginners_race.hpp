// Adds the Rookie and Matched classes, and races of one to three laps, which the game lacks. Each
// takes the place of the first choice in the game's own menu: Novice, or 5 laps. The functions are
// called from hooks (hooks.cpp).
#pragma once

#include "revs/game/hook.hpp"

namespace revs {

/// Where a class, or a number of laps, comes in the game's menu, from 0.
constexpr int menu_place(RaceClass race_class) {
  return race_class == RaceClass::kRookie || race_class == RaceClass::kMatched
             ? 0
             : static_cast<int>(race_class);
}
constexpr int menu_place(u8 laps) { return laps / 10; }  // the game offers 5, 10 and 20

/// Called as the game stores the rivals' base speed, which is in A, for the class in X.
void slow_rookies(const HookContext& context);
/// Called as the game heads for the track, with bit 7 of A set for a race.
void shorten_race(const HookContext& context);
/// Called when a menu page has been written, to put the new class and length in place of the game's
/// words.
void reword_page(const HookContext& context, bool is_laps_menu);

}  // namespace revs
