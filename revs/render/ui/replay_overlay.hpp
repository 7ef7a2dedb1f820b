// What lies over a replay: who is being watched, how far it has got, and its buttons.
#pragma once

#include "revs/model/control_names.hpp"
#include "revs/render/ui/easel.hpp"
#include "revs/replay/replay_controls.hpp"

namespace revs::ui {

/// `moment` is the one that is showing, and `first` the earliest that could be.
void draw_replay_overlay(const Easel& easel, const Scene& scene, const ReplayControls& controls,
                         const ReplayIndex& replay_index, u32 first, u32 moment, InputStyle style);

}  // namespace revs::ui
