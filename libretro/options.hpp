// The frontend's side of core options: declaring them, hearing of the player's changes there, and
// telling it of choices made in the core's own menus. revs/options/options.hpp owns the values.
#pragma once

#include <vector>

#include "libretro/frontend.hpp"
#include "revs/app/session.hpp"

namespace libretro {

/// Declares every option, in the newest form that the frontend takes.
void declare_options(const Frontend& frontend);

class FrontendOptions {
 public:
  /// Reads the values that the frontend has.
  explicit FrontendOptions(const Frontend& frontend);

  const revs::Settings& values() const { return values_; }

  /// Gives the session each option that the player has changed in the frontend since the last call.
  void read_changes(revs::Session& session, revs::Profile& profile);
  /// Tells the frontend of each choice that has been saved from the core's own menus. That keeps
  /// the frontend's menu correct. It is also how run-ahead's second copy of the core, which has no
  /// save file, learns of them.
  void write_choices(const revs::Options& options, const revs::Profile& profile);

 private:
  const Frontend& frontend_;
  revs::Settings values_;  // as the frontend last gave them
  revs::Settings told_;    // as the frontend was last told them, whether or not it listened
  std::optional<emu::u32> written_revision_;
  bool is_writing_ = false;
};

}  // namespace libretro
