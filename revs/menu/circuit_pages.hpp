// The items and panels of the pages that choose circuits: NEW CIRCUIT, its number, the list of all
// tracks, and a season's calendar. page_table.cpp puts them on their pages.
#pragma once

#include "revs/menu/page_table.hpp"

namespace revs::circuit_pages {

constexpr int kDigits = 6;

/// It opens at the chosen circuit's number, if that has one, and otherwise at a fresh number.
Request open_new_circuit(const ItemPress& press);
Request pick_another(const ItemPress& press);
Request step_number(const ItemPress& press);
/// The item's row on its page says which digit, from the left.
Request step_digit(const ItemPress& press);
Request keep_or_forget(const ItemPress& press);
/// The digit whose key has just been pressed, if any.
std::optional<u32> typed_digit(const MenuInput& input);

Text number(const ItemView& view);
Text digit(const ItemView& view);
Text is_kept(const ItemView& view);
const char* objection_to_keeping(const ItemView& view);
void new_circuit_panel(const Menu& menu, const MenuFacts& facts, MenuPage& page);

/// The rounds of the next season. Until the player chooses, they are the disc's tracks, with the
/// built-in ones too if the disc has only one.
Calendar calendar(const Menu& menu, const MenuFacts& facts);
/// Adds the chosen track as the last round, or takes it out.
Request toggle_round(const ItemPress& press);
Text calendar_note(const ItemView& view);
void calendar_panel(const Menu& menu, const MenuFacts& facts, MenuPage& page);

}  // namespace revs::circuit_pages
