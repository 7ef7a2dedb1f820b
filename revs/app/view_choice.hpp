// Which view each player has. It starts from the revs_view and revs_camera options, and X steps it
// on. A state may not depend on picture options, so it holds the number of steps, not the view.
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

  /// The view has been chosen in the core's menus, so the steps so far no longer count.
  void restart();
  /// The same for a choice in the frontend, which must leave the state as it is.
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
  u8 restarts_ = 0;  // modulo 256

  // The steps that restart_outside_state() set aside, and the count of restarts at that time.
  std::array<u8, kPlayers> ignored_steps_{};
  u8 ignored_since_ = 0;
};

}  // namespace revs
