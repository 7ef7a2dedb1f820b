#include "libretro/options.hpp"

#include <utility>

#include "revs/ui/saved_options.hpp"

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

OptionKeeper::OptionKeeper(const Frontend& frontend, revs::Profile& profile)
    : frontend_(frontend), profile_(profile) {
  for (const Option& option : revs::option_table()) {
    const int choice = current_choice(frontend, option);
    held_.push_back({choice, choice});
  }
}

void OptionKeeper::apply_all(revs::PlaySettings& play) const {
  revs::OutputSettings unused;
  for (std::size_t i = 0; i < held_.size(); ++i)
    revs::option_table()[i].choose({play, unused}, held_[i].choice);
}

void OptionKeeper::read_frontend(revs::Session& session) {
  known_output_.reset();
  revs::OutputSettings unused;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    const Option& option = revs::option_table()[i];
    const int choice = current_choice(frontend_, option);
    if (choice == held_[i].frontends) continue;
    const bool was_chosen = held_[i].chosen;
    held_[i] = {choice, choice, was_chosen || session.home().sets_style()};
    steps_[i] = session.home().changes().steps()[i];
    option.choose({session.settings(), unused}, choice);
    if (held_[i].chosen) save(i);
  }
}

void OptionKeeper::read_save_ram() {
  if (std::exchange(has_read_save_ram_, true)) return;
  known_output_.reset();
  for (std::size_t i = 0; i < held_.size(); ++i) {
    const auto saved = revs::find_saved_option(profile_, revs::option_table()[i]);
    if (!saved) continue;
    held_[i].chosen = true;
    if (saved->frontends == held_[i].frontends) {
      held_[i].choice = saved->chosen;
      has_saved_play_ |= revs::option_table()[i].setting.affects_play;
    } else {
      save(i);
    }
  }
}

void OptionKeeper::save(std::size_t number) {
  const Held& held = held_[number];
  revs::save_option(profile_, revs::option_table()[number], {held.choice, held.frontends});
}

int OptionKeeper::output_choice(std::size_t number, const revs::Home& home) const {
  const Option& option = revs::option_table()[number];
  const Held& held = held_[number];
  const int steps = revs::wrap(home.changes().steps()[number] - steps_[number], 256);
  const bool home_style = steps == 0 ? home.sets_style() : home.changes().home_style();
  const bool open = home_style && !held.chosen && held.choice == option.default_choice();
  const int from = open ? option.find(option.home_value, held.choice) : held.choice;
  return steps == 0 ? from : option.step(from, steps);
}

revs::OutputSettings OptionKeeper::output(const revs::Home& home) const {
  const revs::Changes& changes = home.changes();
  const std::pair styles = {home.sets_style(), changes.home_style()};
  if (known_output_ && known_output_->steps == changes.steps() && known_output_->styles == styles)
    return known_output_->settings;
  revs::PlaySettings unused;
  revs::OutputSettings output;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    const Option& option = revs::option_table()[i];
    if (!option.setting.affects_play) option.choose({unused, output}, output_choice(i, home));
  }
  known_output_ = {changes.steps(), styles, output};
  return output;
}

void OptionKeeper::take_changes(const revs::Session& session, bool lasting) {
  const revs::Home& home = session.home();
  if (steps_ == home.changes().steps()) return;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    const Option& option = revs::option_table()[i];
    const bool play = option.setting.affects_play;
    const int choice = play ? option.choice_in(session.settings(), {}) : output_choice(i, home);
    if (steps_[i] == home.changes().steps()[i] || choice < 0 || (play && !lasting)) continue;
    held_[i].choice = choice;
    held_[i].chosen = true;
    if (!lasting) continue;
    // Some frontends agree and do nothing, so the value is read back.
    static retro_variable kept;
    kept = {option.key, option.choices[choice].value.c_str()};
    if (frontend_.ask(RETRO_ENVIRONMENT_SET_VARIABLE, &kept))
      held_[i].frontends = current_choice(frontend_, option);
    save(i);
  }
  ignore_changes(home);
}

// It asks the frontend nothing, as RetroArch forgets that an option has changed once one is read.
std::string OptionKeeper::differences(const revs::PlaySettings& settings) const {
  const std::vector<Option>& options = declarations().options;
  std::string list;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    const Option& option = options[i];
    const int in_force = option.choice_in(settings, {});
    if (!option.setting.affects_play || in_force == held_[i].choice) continue;
    list.append(list.empty() ? "" : ", ").append(option.label);
    if (in_force >= 0) list.append(": ").append(option.choices[in_force].label);
  }
  return list;
}

}  // namespace libretro
