// Options that were chosen in the core's own menus, as the save RAM keeps them.
#pragma once

#include <optional>

#include "revs/options/option_table.hpp"
#include "revs/profile/profile.hpp"

namespace revs {

/// Places among an option's choices.
struct SavedOption {
  int chosen;
  int frontends;  // what the frontend had at the time; if that changes, the frontend's is newer
};

std::optional<SavedOption> find_saved_option(const Profile& profile, const Option& option);
void save_option(Profile& profile, const Option& option, SavedOption saved);

}  // namespace revs
