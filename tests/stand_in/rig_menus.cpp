// The part of Rig that reads and works the core's own menus.
#include <sstream>

#include "tests/stand_in/rig.hpp"
#include "tests/stand_in/twin.hpp"
#include "tools/headless/script/player.hpp"

namespace stand_in {
namespace {

/// No page has this many items, and no option this many values.
constexpr int kMostSteps = 40;

std::string words_of(std::initializer_list<std::string_view> parts) {
  std::string all;
  for (const std::string_view part : parts) {
    std::istringstream words{std::string(part)};
    for (std::string word; words >> word;) all += (all.empty() ? "" : " ") + word;
  }
  return all;
}

}  // namespace

MenuWords Rig::menu() {
  const Twin& now = twin();
  MenuWords words;
  if (!now.state().shows_menu()) return words;
  const revs::MenuPage page = now.state().menu.page(now.session.menu_facts(now.profile));
  words.title = page.list.title.view();
  words.subtitle = page.list.subtitle.view();
  words.note = page.list.note.view();
  words.track = page.track.view();
  words.figure = words_of({page.figure_label, page.figure});
  for (const revs::Page::Row& row : page.list.rows()) {
    const std::string& label = words.items.emplace_back(row.label.view());
    if (!row.value.empty()) words.values[label] = row.value.view();
    if (!row.chosen) continue;
    words.chosen = label;
    words.is_refused = row.refused;
  }
  for (const revs::Page::Row& row : page.table.rows())
    words.table.push_back(words_of({row.key, row.label, row.value}));
  return words;
}

void Rig::move_to(const std::string& label, const std::string& pad) {
  for (int step = 0; menu().chosen != label; ++step) {
    if (step == kMostSteps || menu().chosen.empty())
      throw headless::CheckFailure("no " + label + " on the page \"" + menu().title + '"');
    play("tap " + pad + ".down for 1 gap 1");
  }
}

void Rig::point_at(const std::string& path, const std::string& pad) {
  const std::string separator = " > ";
  std::size_t start = 0;
  for (std::size_t end = 0; (end = path.find(separator, start)) != std::string::npos;) {
    move_to(path.substr(start, end - start), pad);
    tap(pad + ".a");
    start = end + separator.size();
  }
  move_to(path.substr(start), pad);
}

void Rig::choose(const std::string& path, const std::string& pad) {
  point_at(path, pad);
  tap(pad + ".a");
}

void Rig::pause_and_choose(const std::string& path, const std::string& pad) {
  tap(pad + ".start");
  choose(path, pad);
}

void Rig::set(const std::string& path, const std::string& value) {
  point_at(path);
  const std::string label = menu().chosen;
  for (int step = 0; menu().values[label] != value; ++step) {
    if (step == kMostSteps) throw headless::CheckFailure("no value " + value);
    play("tap pad.right for 1 gap 1");
  }
}

void Rig::back_out() {
  while (twin().state().menu.present_page() != twin().state().menu.first_page())
    play("tap pad.b for 1 gap 1");
}

}  // namespace stand_in
