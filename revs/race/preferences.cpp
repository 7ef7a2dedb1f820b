#include "revs/race/preferences.hpp"

#include <algorithm>
#include <utility>

#include "revs/model/text.hpp"

namespace revs {

Wings Preferences::wings_for(CircuitId circuit) const {
  Wings shared;
  for (const CircuitWings& each : wings) {
    if (each.circuit == circuit) return each.wings;
    if (each.circuit == CircuitId::kNone && is_new_circuit(circuit)) shared = each.wings;
  }
  return shared;
}

void Preferences::set_wings(const CircuitWings& chosen) {
  const auto same = [&chosen](const CircuitWings& each) { return each.circuit == chosen.circuit; };
  CircuitWings* const found = std::find_if(wings.begin(), wings.end(), same);
  if (found != wings.end()) {
    *found = chosen;
  } else if (wings.full()) {
    std::rotate(wings.begin(), wings.begin() + 1, wings.end());  // The oldest makes way.
    wings.back() = chosen;
  } else {
    wings.push_back(chosen);
  }
}

void Preferences::step_livery(int player, int step) {
  do {
    liveries[player] = emu::low_byte(modulo(liveries[player] + step, kDrivers));
  } while (liveries[0] == liveries[1]);
}

Liveries Preferences::liveries_of_drivers() const {
  Liveries all = kUsualLiveries;
  for (int player = 0; player < kPlayers; ++player)
    std::swap(all[car_of(player)], *std::find(all.begin(), all.end(), liveries[player]));
  return all;
}

void PreferenceTracker::recall(const Preferences& preferences, Game& game) {
  *this = {};
  preferences_ = preferences;
  game.prompt_defaults() = {};
  game.prompt_defaults().name = preferences.name;
  game.prompt_defaults().second_name = preferences.second_name;
}

Answers PreferenceTracker::follow(Game& game) {
  PromptDefaults& prompt_defaults = game.prompt_defaults();
  const Wings usual = preferences_.wings_for(game.circuit());
  // A circuit with no wings of its own yet is offered the last ones used.
  if (std::exchange(circuit_, game.circuit()) != game.circuit() && usual.is_set()) {
    prompt_defaults.rear_wing = usual.rear;
    prompt_defaults.front_wing = usual.front;
  }

  Answers answers;
  const Wings in_use = {prompt_defaults.rear_wing, prompt_defaults.front_wing};
  if (game.quick_starting()) {
    offered_ = {};
  } else if (is_wing(game.prompt()) && !offered_.is_set()) {
    offered_ = usual.is_set() ? usual : in_use;
  } else if (game.on_track() && offered_.is_set()) {
    answers.wings = {circuit_, in_use};
    answers.wings_were_changed = std::exchange(offered_, {}) != in_use;
    preferences_.set_wings(*answers.wings);
  }

  const Text was = printable(preferences_.name.text());
  const Text is = printable(prompt_defaults.name.text());
  const bool is_placeholder = was.empty() && is.view() == usual_driver_name(0).view();
  if (was.view() != is.view() && !is_placeholder) answers.name = prompt_defaults.name;
  preferences_.name = prompt_defaults.name;
  return answers;
}

}  // namespace revs
