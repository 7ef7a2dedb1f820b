#include "tools/headless/frontend/options.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace headless {
namespace {

bool offers(const Option& option, const std::string& value) {
  return std::find(option.values.begin(), option.values.end(), value) != option.values.end();
}

// Version 0 packs an option into "Description; default|other|another".
Option from_variable(const retro_variable& variable) {
  Option option;
  option.key = variable.key;
  std::istringstream text(text_or_empty(variable.value));
  std::getline(text, option.description, ';');
  text >> std::ws;
  for (std::string value; std::getline(text, value, '|');) option.values.push_back(value);
  option.labels.resize(option.values.size());
  if (!option.values.empty()) option.default_value = option.values.front();
  return option;
}

template <typename Definition>
Option from_definition(const Definition& definition) {
  Option option;
  option.key = definition.key;
  option.description = text_or_empty(definition.desc);
  option.help = text_or_empty(definition.info);
  for (const retro_core_option_value& entry : definition.values) {
    if (entry.value == nullptr) break;
    option.values.emplace_back(entry.value);
    option.labels.push_back(text_or_empty(entry.label));
  }
  option.default_value = text_or_empty(definition.default_value);
  if (!offers(option, option.default_value) && !option.values.empty()) {
    option.default_value = option.values.front();
  }
  return option;
}

}  // namespace

void Options::begin_table(int version) {
  table_.clear();
  categories_.clear();
  declared_version_ = version;
}

void Options::declare(const retro_variable* variables) {
  begin_table(0);
  for (; variables && variables->key; ++variables) table_.push_back(from_variable(*variables));
}

void Options::declare(const retro_core_option_definition* definitions) {
  begin_table(1);
  for (const auto* it = definitions; it && it->key; ++it) table_.push_back(from_definition(*it));
}

void Options::declare(const retro_core_options_v2& options) {
  begin_table(2);
  for (const auto* it = options.categories; it && it->key; ++it) {
    categories_.push_back({it->key, text_or_empty(it->desc), text_or_empty(it->info)});
  }
  for (const auto* it = options.definitions; it && it->key; ++it) {
    table_.push_back(from_definition(*it));
    table_.back().category = text_or_empty(it->category_key);
  }
}

void Options::show(const std::string& key, bool visible) {
  for (Option& option : table_) {
    if (option.key == key) option.visible = visible;
  }
}

const Option* Options::find(const std::string& key) const {
  const auto found = std::find_if(table_.begin(), table_.end(),
                                  [&](const Option& option) { return option.key == key; });
  return found != table_.end() ? &*found : nullptr;
}

const char* Options::value(const std::string& key) const {
  const Option* option = find(key);
  if (option == nullptr) return nullptr;
  const auto chosen = chosen_.find(key);
  const bool valid = chosen != chosen_.end() && offers(*option, chosen->second);
  return (valid ? chosen->second : option->default_value).c_str();
}

bool Options::accepts(const std::string& key, const std::string& value) const {
  const Option* option = find(key);
  return option != nullptr && offers(*option, value);
}

void Options::check(const std::string& key, const std::string& value) const {
  const Option* option = find(key);
  if (option == nullptr) {
    std::vector<std::string> keys;
    keys.reserve(table_.size());
    for (const Option& known : table_) keys.push_back(known.key);
    throw InputError("the core has no option '" + key + "'; it has " +
                     (keys.empty() ? "none" : join(keys)));
  }
  if (!offers(*option, value)) {
    throw InputError("option " + key + " cannot be '" + value + "'; it takes " +
                     join(option->values));
  }
}

void Options::check_chosen() const {
  for (const auto& [key, value] : chosen_) check(key, value);
}

void Options::choose(const std::string& key, const std::string& value) {
  chosen_[key] = value;
  updated_ = true;
}

bool Options::take_update() { return std::exchange(updated_, false); }

}  // namespace headless
