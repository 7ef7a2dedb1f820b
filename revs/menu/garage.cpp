#include "revs/menu/garage.hpp"

#include "revs/menu/panels.hpp"

namespace revs::garage {
namespace {

/// These are in the order of render/livery.hpp.
constexpr std::array<const char*, kDrivers> kLiveryNames = {
    "White and red",  "Royal blue",     "Orange",       "Racing green", "Tangerine",
    "Sky blue",       "Black and gold", "Pink",         "Purple",       "Teal",
    "White and blue", "Lime",           "Brown",        "Navy",         "Silver",
    "Claret",         "Azure",          "Green, white", "Yellow",       "Red"};

Text name_of_player(const MenuFacts& facts, int player) {
  const TextField& given = player == 0 ? facts.preferences.name : facts.preferences.second_name;
  return given.text().empty() ? usual_driver_name(player) : printable(given.text());
}

Wings wings_of(const ItemView& view) {
  return view.facts.preferences.wings_for(view.menu.shown_circuit(view.facts)).or_usual();
}

}  // namespace

Request step_player(const ItemPress& press) {
  u8& player = press.menu.choices().garage_player;
  player = emu::low_byte(partner_of(player));
  return {};
}

Request open_name(const ItemPress& press) {
  Menu::Choices& choices = press.menu.choices();
  choices.name.suggest(name_of_player(press.facts, choices.garage_player));
  press.menu.open(PageId::kName);
  return {};
}

Request step_letter(const ItemPress& press) {
  press.menu.choices().name.turn_last_letter(press.step);
  return {};
}

Request add_letter(const ItemPress& press) {
  press.menu.choices().name.add_letter();
  press.menu.replace(PageId::kName);  // which puts the cursor on the new letter
  return {};
}

Request delete_letter(const ItemPress& press) {
  press.menu.choices().name.type(TextField::kDelete, TextField::kLongest);
  return {};
}

Request accept_name(const ItemPress& press) {
  press.menu.back();
  return Request::Kind::kRename;
}

Text player(const ItemView& view) { return Text() << view.menu.choices().garage_player + 1; }

Text livery(const ItemView& view) {
  return kLiveryNames[view.facts.preferences.liveries[view.menu.choices().garage_player]];
}

Text rear_wing(const ItemView& view) { return Text() << int{wings_of(view).rear}; }
Text front_wing(const ItemView& view) { return Text() << int{wings_of(view).front}; }

Text last_letter(const ItemView& view) {
  const Text name = printable(view.menu.choices().name.text());
  if (name.empty()) return "None";
  return name.view().back() == ' ' ? Text("Space") : Text() << name.view().back();
}

// The records' layout has a table under the items, whose one row here shows the name beside the
// car's colour.
void panel(const Menu& menu, const MenuFacts& facts, MenuPage& page) {
  panel::track(menu, facts, page);
  page.panel = MenuPage::Panel::kRecords;
  const int driver = car_of(menu.choices().garage_player);
  Page::Row row = {Text() << driver + 1, name_of_player(facts, menu.choices().garage_player)};
  row.driver = driver;
  page.table.add(row);
}

void name_panel(const Menu& menu, const MenuFacts& /*facts*/, MenuPage& page) {
  page.list.subtitle = printable(menu.choices().name.text()) << '_';
  if (page.list.legend[0].control == Control::kChoose)
    page.list.legend[0].control = Control::kAccept;
}

}  // namespace revs::garage
