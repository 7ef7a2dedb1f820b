// The names by which scripts refer to keys, buttons and axes. All are lower case.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace headless {

// The retro_key with this name, or that types this character.
std::optional<unsigned> find_key(const std::string& name);

const std::vector<std::string>& button_names();  // By RETRO_DEVICE_ID_JOYPAD_*.
const std::vector<std::string>& axis_names();    // By Axis.

}  // namespace headless
