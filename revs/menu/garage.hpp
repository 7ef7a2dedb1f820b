// The garage's items and panel, for page_table.cpp. The garage sets each player's name and livery,
// and the wings for the chosen circuit.
#pragma once

#include "revs/menu/page_table.hpp"

namespace revs::garage {

Request step_player(const ItemPress& press);
/// Asks the session for a step of the livery or of a wing.
template <Request::Kind kKind>
Request step(const ItemPress& press) {
  return {kKind, press.step};
}
Request open_name(const ItemPress& press);
Request step_letter(const ItemPress& press);
Request add_letter(const ItemPress& press);
Request delete_letter(const ItemPress& press);
Request accept_name(const ItemPress& press);

Text player(const ItemView& view);
Text livery(const ItemView& view);
Text rear_wing(const ItemView& view);
Text front_wing(const ItemView& view);
Text last_letter(const ItemView& view);

void panel(const Menu& menu, const MenuFacts& facts, MenuPage& page);
void name_panel(const Menu& menu, const MenuFacts& facts, MenuPage& page);

}  // namespace revs::garage
