#include "libretro/options.hpp"

namespace libretro {
namespace {

using revs::Choice;
using revs::Option;

template <class Definition>
Definition define(const Option& option) {
  Definition definition{};
  definition.key = option.key;
  definition.desc = option.label;
  definition.info = option.help;
  for (std::size_t i = 0; i < option.choices.size(); ++i) {
    definition.values[i] = {option.choices[i].value.c_str(), option.choices[i].label.c_str()};
  }
  definition.default_value = option.choices[option.default_choice()].value.c_str();
  return definition;
}

/// "Label; default|other|other".
std::string v0_text(const Option& option) {
  const Choice& first = option.choices[option.default_choice()];
  std::string text = std::string(option.label) + "; " + first.value;
  for (const Choice& choice : option.choices) {
    if (&choice != &first) text.append("|").append(choice.value);
  }
  return text;
}

/// The table in each form of the interface. Frontends may keep pointers into any of them.
struct Declarations {
  const std::vector<Option>& options = revs::option_table();
  std::vector<retro_core_option_v2_category> categories = {
      {"game", "Game", "The track, and how a session starts."},
      {"driving", "Driving", "Assists, and the feel of the pad."},
      {"output", "Picture and Sound", "These do not affect play."}};
  std::vector<retro_core_option_v2_definition> v2;
  std::vector<retro_core_option_definition> v1;
  std::vector<std::string> v0_texts;
  std::vector<retro_variable> v0;

  Declarations() {
    v0_texts.reserve(options.size());
    for (const Option& option : options) {
      v2.push_back(define<retro_core_option_v2_definition>(option));
      v2.back().category_key = option.category;
      v1.push_back(define<retro_core_option_definition>(option));
      v0_texts.push_back(v0_text(option));
      v0.push_back({option.key, v0_texts.back().c_str()});
    }
    categories.emplace_back();
    v2.emplace_back();
    v1.emplace_back();
    v0.emplace_back();
  }
};

Declarations& declarations() {
  static Declarations all;
  return all;
}

int current_choice(const Frontend& frontend, const Option& option) {
  const char* value =
      frontend.get(RETRO_ENVIRONMENT_GET_VARIABLE, retro_variable{option.key, nullptr}).value;
  return option.find(value ? value : "", option.default_choice());
}

}  // namespace

void declare_options(const Frontend& frontend) {
  Declarations& all = declarations();
  const auto version = frontend.get<unsigned>(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION);
  if (version >= 2) {
    // The answer says only whether the frontend has categories.
    frontend.set<RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2>(
        retro_core_options_v2{all.categories.data(), all.v2.data()});
    return;
  }
  // Frontends disagree on whether plain SET_CORE_OPTIONS takes the table or a pointer to it.
  if (version == 1 && frontend.set<RETRO_ENVIRONMENT_SET_CORE_OPTIONS_INTL>(
                          retro_core_options_intl{all.v1.data(), nullptr})) {
    return;
  }
  frontend.set_table(RETRO_ENVIRONMENT_SET_VARIABLES, all.v0.data());
}

void OptionWatcher::apply_changes(const Frontend& frontend, const revs::Settings& settings) {
  const std::vector<Option>& options = declarations().options;
  choices_.resize(options.size(), -1);
  for (std::size_t i = 0; i < options.size(); ++i) {
    const int choice = current_choice(frontend, options[i]);
    if (choice != choices_[i]) options[i].choose(settings, choice);
    choices_[i] = choice;
  }
}

// It asks the frontend nothing, as RetroArch forgets that an option has changed once one is read.
std::string OptionWatcher::differences(const revs::PlaySettings& settings) const {
  const std::vector<Option>& options = declarations().options;
  std::string list;
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    const Option& option = options[i];
    const int in_force = option.choice_in(settings, {});
    if (!option.setting.affects_play || in_force == choices_[i]) continue;
    list.append(list.empty() ? "" : ", ").append(option.label);
    if (in_force >= 0) list.append(": ").append(option.choices[in_force].label);
  }
  return list;
}

}  // namespace libretro
