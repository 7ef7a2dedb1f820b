// The frontend's side of core options. The Environment passes a core's declarations here, and
// answers its queries from here.
#pragma once

#include <libretro.h>

#include <map>

#include "tools/headless/frontend/base.hpp"

namespace headless {

struct Option {
  std::string key;
  std::string description;
  std::string help;      // From version 1.
  std::string category;  // From version 2.
  std::vector<std::string> values;
  std::vector<std::string> labels;  // One for each value; empty where the core gave none.
  std::string default_value;
  bool visible = true;
};

struct OptionCategory {
  std::string key;
  std::string description;
  std::string help;
};

// The options that a core declared, in any version of the interface, and the values chosen.
class Options {
 public:
  void declare(const retro_variable* variables);
  void declare(const retro_core_option_definition* definitions);
  void declare(const retro_core_options_v2& options);
  void show(const std::string& key, bool visible);

  const std::vector<Option>& table() const { return table_; }
  const std::vector<OptionCategory>& categories() const { return categories_; }

  // The interface version that the core used, or -1 if it has declared nothing.
  int declared_version() const { return declared_version_; }

  // Null for a key that the core has not declared.
  const Option* find(const std::string& key) const;
  const char* value(const std::string& key) const;

  bool accepts(const std::string& key, const std::string& value) const;

  // Throws InputError, listing the valid choices, unless the core declared this key and value.
  void check(const std::string& key, const std::string& value) const;
  void check_chosen() const;

  // Unchecked: a core may declare its options as late as retro_load_game.
  void choose(const std::string& key, const std::string& value);

  // Whether a value was chosen since the last call.
  bool take_update();
  void flag_update() { updated_ = true; }

 private:
  void begin_table(int version);

  std::vector<Option> table_;
  std::vector<OptionCategory> categories_;
  std::map<std::string, std::string> chosen_;
  int declared_version_ = -1;
  bool updated_ = false;
};

}  // namespace headless
