// Core options: declaring them to the frontend, and applying the player's choices.
#pragma once

#include <string>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/ui/option_table.hpp"

namespace libretro {

/// In the newest form that the frontend takes.
void declare_options(const Frontend& frontend);

class OptionWatcher {
 public:
  /// Applies every option the first time, and after that only those that the player has changed,
  /// so that the settings of a loaded state hold.
  void apply_changes(const Frontend& frontend, const revs::Settings& settings);
  /// Makes the next apply_changes() apply every option again.
  void forget() { choices_.clear(); }
  /// Where these settings are not the player's choices, as "Gearbox: Manual, Frame Rate: 50 Hz".
  std::string differences(const revs::PlaySettings& settings) const;

 private:
  std::vector<int> choices_;
};

}  // namespace libretro
