#include "revs/options/option.hpp"

#include <algorithm>

namespace revs {

const Choice* Option::find(std::string_view value) const {
  for (const Choice& choice : choices) {
    if (choice.value == value) return &choice;
  }
  return nullptr;
}

const Choice* Option::find(int number) const {
  for (const Choice& choice : choices) {
    if (choice.number == number) return &choice;
  }
  return nullptr;
}

const Choice& Option::choice_in(const Settings& settings) const {
  const Choice* const choice = find(field.read(settings));
  return choice ? *choice : choices.front();
}

const Choice& Option::step_from(const Settings& settings, int step) const {
  const auto place = static_cast<int>(&choice_in(settings) - choices.data());
  return choices[modulo(place + step, static_cast<int>(choices.size()))];
}

const Option& option_for(const SettingField& field) {
  const auto sets_it = [&field](const Option& option) { return option.field.read == field.read; };
  return *std::find_if(option_table().begin(), option_table().end(), sets_it);
}

}  // namespace revs
