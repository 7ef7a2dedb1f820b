// Draws what lies over a replay: the driver who is being watched, the camera and speed, a progress
// bar, and the legend of controls. replay/replay_controls.hpp has the state that it shows.
#pragma once

#include "revs/model/control_names.hpp"
#include "revs/render/ui/graphics.hpp"
#include "revs/replay/replay_controls.hpp"

namespace revs::ui {

/// `snapshot` is the number of the recorded snapshot that is showing, and `first` is the earliest
/// that is still recorded.
void draw_replay_overlay(const Graphics& gfx, const Scene& scene, const ReplayControls& controls,
                         const ReplayIndex& replay_index, u32 first, u32 snapshot,
                         InputStyle style);

}  // namespace revs::ui
