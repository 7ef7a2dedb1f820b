// The core's options as the robot drivers use them. A robot is there to drive, so it has no help
// unless it is given some, and its figures do not move when one of the core's defaults does.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>

#include "revs/options/option.hpp"
#include "revs/race/race_plan.hpp"
#include "tools/headless/frontend/base.hpp"

namespace support {

/// Values by key, as a frontend holds them.
using Options = std::map<std::string, std::string>;

/// These options, and the robots' own for any that they leave out. A robot that is given aids also
/// has the automatic gearbox, as a beginner does.
inline Options for_robots(Options options) {
  for (const std::string player : {"", "_2"}) {
    const std::string& aids = options.insert({"revs_aids" + player, "off"}).first->second;
    options.insert({"revs_gearbox" + player, aids == "off" ? "manual" : "automatic"});
  }
  options.insert({{"revs_start", "practice"},
                  {"revs_class", "novice"},
                  {"revs_laps", "5"},
                  {"revs_refresh", "50"}});
  return options;
}

/// tests/portable includes this header without exceptions, so there it aborts.
[[noreturn]] inline void refuse_option([[maybe_unused]] const std::string& option) {
#ifdef __cpp_exceptions
  throw headless::InputError("the core has no option " + option);
#else
  std::abort();
#endif
}

/// The settings that a frontend with these options would give the core.
inline revs::Settings settings_of(const Options& options) {
  const std::vector<revs::Option>& table = revs::option_table();
  revs::Settings settings;
  for (const auto& given : options) {
    const auto option = std::find_if(table.begin(), table.end(), [&](const revs::Option& row) {
      return given.first == row.key;
    });
    const revs::Choice* const choice = option == table.end() ? nullptr : option->find(given.second);
    if (!choice) refuse_option(given.first + '=' + given.second);
    option->field.write(settings, choice->number);
  }
  return settings;
}

/// What one player's machine runs by, in a race that `revs_start` begins.
inline revs::SeatSettings seat_settings(const revs::PlaySettings& settings, int player = 0) {
  return revs::RacePlan::from_options(settings).for_seat(player, settings);
}

}  // namespace support
