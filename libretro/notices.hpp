// What the core says through the frontend's on-screen messages. These are about the set-up:
// options, devices, ROMs and the save file. Hints about driving are in the picture instead.
#pragma once

#include <string>

#include "libretro/frontend.hpp"
#include "revs/app/session.hpp"

namespace libretro {

class Notices {
 public:
  explicit Notices(const Frontend& frontend) : frontend_(frontend) {}

  /// `is_noticed` means that the frame is seen or heard, and so is probably not one that will be
  /// rolled back.
  void after_frame(const revs::Session& session, revs::Profile& profile, bool is_noticed);
  void explain_missing_roms(const revs::Session& session) const;
  /// After the player has loaded a state, this names any options that differ from their own.
  void explain_state(const revs::Session& session);

 private:
  /// A load that comes at least this many frames after the last is not part of a rewind.
  static constexpr int kLongAfterLoad = 2;

  /// Shows a message once each time that `cause` becomes true.
  void say_when(bool cause, bool& has_been_said, const char* message) const;

  const Frontend& frontend_;
  int frames_since_load_ = kLongAfterLoad;
  std::string last_differences_;
  bool told_of_assistance_ = false;
  bool told_of_game_focus_ = false;
  bool told_of_touch_ = false;
};

}  // namespace libretro
