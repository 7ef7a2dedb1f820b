// Every core option, declared once.
#pragma once

#include <libretro.h>

#include <string>
#include <utility>
#include <vector>

#include "revs/model/settings.hpp"

namespace libretro {

/// What options can change.
struct Settings {
  revs::PlaySettings& play;
  revs::OutputSettings& output;
};

struct Choice {
  std::string value;
  std::string label;
  int number;  // what Option::apply gets

  template <class Number>
  Choice(std::string text, std::string shown, Number meaning)
      : value(std::move(text)), label(std::move(shown)), number(static_cast<int>(meaning)) {}
};

struct Option {
  const char* key;
  const char* category;
  const char* label;
  const char* help;
  void (*apply)(const Settings& settings, int number);
  std::vector<Choice> choices;
  const char* default_value = "";  // if it is not the first

  int find(const char* value, int otherwise) const;
  int default_choice() const { return find(default_value, 0); }
};

std::vector<retro_core_option_v2_category> option_categories();
std::vector<Option> option_table();

}  // namespace libretro
