// How a page of the menus is defined. page_table.cpp has one entry for each; actions.hpp has what
// their items do, and panels.hpp what is shown beside them.
#pragma once

#include <vector>

#include "revs/menu/menu.hpp"

namespace revs {

struct MenuItem;

/// What an item is given when it is chosen.
struct ItemPress {
  Menu& menu;
  const MenuFacts& facts;
  const MenuItem& item;
  int step;  // -1 for left, and otherwise 1
};

/// What an item is given when it is shown.
struct ItemView {
  const Menu& menu;
  const MenuFacts& facts;
  const MenuItem& item;
};

struct MenuItem {
  using Action = Request (*)(const ItemPress& press);
  using Words = Text (*)(const ItemView& view);
  using Objection = const char* (*)(const ItemView& view);

  const char* label;
  const char* note;
  Action action;
  Words value = nullptr;           // for an item that left and right change
  Words changing_note = nullptr;   // shown in place of `note`, unless it is empty
  Objection objection = nullptr;   // returns why the item is refused just now, or null
  PageId page = PageId::kHome;     // for an item that opens one
  const Option* option = nullptr;  // for an item that sets one
};

struct PageDefinition {
  /// Adds to a page whatever it has besides its items.
  using Fill = void (*)(const Menu& menu, const MenuFacts& facts, MenuPage& page);

  PageId id;
  const char* title;
  int width;  // of the items, in a page's units
  Fill fill;  // may be null
  std::vector<MenuItem> items;
};

const std::vector<PageDefinition>& page_table();

/// Returns null for a number that is no page's.
const PageDefinition* find_page(PageId id);

}  // namespace revs
