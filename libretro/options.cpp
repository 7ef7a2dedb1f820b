#include "libretro/options.hpp"

#include <utility>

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
  definition.default_value = option.default_choice().value.c_str();
  return definition;
}

/// An option in the oldest interface's form: "Label; default|other|other".
std::string v0_text(const Option& option) {
  const Choice& first = option.default_choice();
  std::string text = std::string(option.label) + "; " + first.value;
  for (const Choice& choice : option.choices) {
    if (&choice != &first) text.append("|").append(choice.value);
  }
  return text;
}

/// The table in each form of the interface. Frontends may keep pointers into any of them.
struct Declarations {
  const std::vector<Option>& options = revs::option_table();
  std::vector<retro_core_option_v2_category> categories;
  std::vector<retro_core_option_v2_definition> v2;
  std::vector<retro_core_option_definition> v1;
  std::vector<std::string> v0_texts;
  std::vector<retro_variable> v0;

  Declarations() {
    for (const revs::CategoryText& category : revs::option_categories())
      categories.push_back({category.key, category.label, category.help});
    v0_texts.reserve(options.size());
    for (const Option& option : options) {
      v2.push_back(define<retro_core_option_v2_definition>(option));
      v2.back().category_key = revs::option_categories()[static_cast<int>(option.category)].key;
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

const Choice& current_choice(const Frontend& frontend, const Option& option) {
  const char* value =
      frontend.get(RETRO_ENVIRONMENT_GET_VARIABLE, retro_variable{option.key, nullptr}).value;
  const Choice* const choice = value ? option.find(value) : nullptr;
  return choice ? *choice : option.default_choice();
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

FrontendOptions::FrontendOptions(const Frontend& frontend) : frontend_(frontend) {
  for (const Option& option : revs::option_table())
    option.field.write(values_, current_choice(frontend, option).number);
  told_ = values_;
}

void FrontendOptions::read_changes(revs::Session& session, revs::Profile& profile) {
  if (is_writing_) return;  // the frontend is only reporting what it is being told
  for (const Option& option : revs::option_table()) {
    const Choice& choice = current_choice(frontend_, option);
    if (choice.number == option.field.read(values_)) continue;
    option.field.write(values_, choice.number);
    option.field.write(told_, choice.number);
    session.change_option(option, choice, profile);
  }
}

void FrontendOptions::write_choices(const revs::Options& options, const revs::Profile& profile) {
  const emu::u32 revision = profile.journal().revision();
  if (std::exchange(written_revision_, revision) == revision) return;
  const revs::Settings kept = options.kept(profile);
  is_writing_ = true;
  for (const Option& option : revs::option_table()) {
    const Choice& choice = option.choice_in(kept);
    if (choice.number == option.field.read(told_)) continue;
    option.field.write(told_, choice.number);
    static retro_variable variable;  // some frontends keep the pointer
    variable = {option.key, choice.value.c_str()};
    // Some frontends agree and do nothing, so the value is read back.
    if (frontend_.ask(RETRO_ENVIRONMENT_SET_VARIABLE, &variable))
      option.field.write(values_, current_choice(frontend_, option).number);
  }
  is_writing_ = false;
}

}  // namespace libretro
