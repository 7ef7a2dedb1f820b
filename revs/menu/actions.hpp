// The functions that the menu items in page_table.cpp point to. Those in `action` run when an item
// is chosen, those in `objection` say why it cannot be, and those in `words` give its changing
// text.
#pragma once

#include "revs/menu/page_table.hpp"

namespace revs {

namespace action {

Request open_page(const ItemPress& press);
Request go_back(const ItemPress& press);
/// Opens a page that asks whether the player means it. go_ahead() is that page's YES.
template <Request::Kind kKind>
Request confirm(const ItemPress& press) {
  press.menu.choices().to_confirm = kKind;
  press.menu.open(PageId::kConfirm);
  return {};
}
Request go_ahead(const ItemPress& press);

Request step_option(const ItemPress& press);
Request step_level(const ItemPress& press);
Request step_track(const ItemPress& press);
/// Closes the list of all tracks, at the one that its cursor is on.
Request pick_track(const ItemPress& press);
Request step_duel(const ItemPress& press);
Request step_lap(const ItemPress& press);
Request step_season_players(const ItemPress& press);

Request start_race(const ItemPress& press);
Request start_qualifying(const ItemPress& press);
/// Takes off the highest aid, or with none the automatic gearbox.
Request take_next_step(const ItemPress& press);
Request start_practice(const ItemPress& press);
Request start_race_for_two(const ItemPress& press);
Request play_original_game(const ItemPress& press);
/// Gives the chosen track to the plan that was waiting for one.
Request take_track(const ItemPress& press);
Request race_again(const ItemPress& press);
Request race_on_next_track(const ItemPress& press);

// Each of these three asks first, if a championship or a season's round would be lost.
Request restart(const ItemPress& press);
Request retire(const ItemPress& press);
Request go_home(const ItemPress& press);

Request offer_season(const ItemPress& press);
Request begin_season(const ItemPress& press);
Request show_season(const ItemPress& press);
/// If the round's track file has gone, the track that the page shows takes its place.
template <RaceKind kKind>
Request start_round(const ItemPress& press) {
  RacePlan plan = RacePlan::from_season(kKind, press.facts.season.season);
  plan.circuit = press.menu.shown_circuit(press.facts);
  return {Request::Kind::kStart, plan};
}
Request start_from_grid(const ItemPress& press);

Request begin_calibration(const ItemPress& press);
Request continue_calibration(const ItemPress& press);
Request replace_save_file(const ItemPress& press);

}  // namespace action

/// Each returns why the item is refused just now, or null.
namespace objection {

template <Leave kHow>
const char* to_leaving(const ItemView& view) {
  return view.facts.race.objection(view.facts.player, kHow);
}
const char* to_option(const ItemView& view);
const char* to_level(const ItemView& view);
const char* to_no_disc(const ItemView& view);
const char* to_replay(const ItemView& view);
const char* to_comparing(const ItemView& view);
const char* to_round(const ItemView& view);
const char* to_two_players(const ItemView& view);
const char* to_starting(const ItemView& view);
const char* to_calibrating(const ItemView& view);
const char* to_booting(const ItemView& view);

}  // namespace objection

/// Each returns an item's value, or a note on it that changes.
namespace words {

Text option_value(const ItemView& view);
Text option_note(const ItemView& view);
Text level_name(const ItemView& view);
Text level_note(const ItemView& view);
Text track_name(const ItemView& view);
Text duel(const ItemView& view);
Text season_players(const ItemView& view);
Text lap_time(const ItemView& view);
Text lap_driver(const ItemView& view);
Text next_step(const ItemView& view);
Text how_to_drive(const ItemView& view);
Text season_saving(const ItemView& view);
Text if_nothing_is_saved(const ItemView& view);

}  // namespace words

}  // namespace revs
