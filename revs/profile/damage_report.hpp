// Puts what is wrong with a SaveFile into words for the player. The Profile passes the message on
// to the frontend.
#pragma once

#include <string>

#include "revs/profile/save_file.hpp"

namespace revs {

/// Says what was lost and what to do about it. It is empty if the file was read whole.
std::string report_damage(const SaveFile& file);

}  // namespace revs
