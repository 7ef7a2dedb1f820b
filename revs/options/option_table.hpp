// Every option, declared once, for the frontend's menu and the core's own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "revs/model/settings.hpp"

namespace revs {

/// What options can change.
struct Settings {
  PlaySettings& play;
  OutputSettings& output;
};

struct Choice {
  std::string value;
  std::string label;
  int number;  // what Setting::apply gets

  /// Inlined, this would make up most of the table's code.
  template <class Number>
  [[gnu::noinline]] Choice(const char* text, const char* shown, Number meaning)
      : value(text), label(shown), number(static_cast<int>(meaning)) {}
};

/// One field of the settings.
struct Setting {
  void (*apply)(const Settings& settings, int number);
  int (*read)(const PlaySettings& play, const OutputSettings& output);
  bool affects_play;
};

struct Option {
  const char* key;
  const char* category;
  const char* label;
  const char* help;
  Setting setting;
  std::vector<Choice> choices;
  const char* default_value = "";  // if it is not the first
  const char* home_value = "";     // the default in a session from Home, if that is another

  int find(std::string_view value, int otherwise) const;
  int default_choice() const { return find(default_value, 0); }
  void choose(const Settings& settings, int choice) const {
    setting.apply(settings, choices[choice].number);
  }
  /// The choice that is this many on from another, from the least to the most and round again.
  int step(int choice, int steps) const;
  /// Which choice is in force; -1 for a value that is not on offer, as a state's may be.
  int choice_in(const PlaySettings& play, const OutputSettings& output) const;
};

const std::vector<Option>& option_table();
/// A place in the table. The key must be there.
std::size_t option_number(std::string_view key);

}  // namespace revs
