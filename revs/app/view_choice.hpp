// Which view each player has. It starts from the revs_view and revs_camera options, and each press
// of X steps to the next. A save state must not depend on picture options, so it holds the number
// of steps and not the view itself.
#pragma once

#include "revs/model/settings.hpp"

namespace revs {

struct Viewpoint {
  View view;
  CameraMount camera;  // if the view is the remastered one
};

class ViewChoice {
 public:
  /// Called once a frame, with whether the player's X is down.
  void follow_button(int player, bool held, bool may_step);

  /// Called when a view is chosen in the core's menus, so that the steps so far no longer count.
  void restart();
  /// Like restart(), for a view that is chosen in the frontend's options. That must not change the
  /// save state, so the steps are discounted instead of being cleared.
  void restart_outside_state();

  Viewpoint viewpoint(const OutputSettings& settings, int player) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(steps_, held_);
    archive.since(3, restarts_);
  }

 private:
  std::array<u8, kPlayers> steps_{};
  std::array<bool, kPlayers> held_{};
  u8 restarts_ = 0;  // counts calls of restart(), and wraps

  // The steps that restart_outside_state() set aside, and the count of restarts at that time.
  std::array<u8, kPlayers> ignored_steps_{};
  u8 ignored_since_ = 0;
};

}  // namespace revs
