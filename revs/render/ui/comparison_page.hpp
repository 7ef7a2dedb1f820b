// The last lap against the best: four graphs, the sectors, and the map.
#pragma once

#include "revs/menu/comparison.hpp"
#include "revs/render/ui/hud_map.hpp"

namespace revs::ui {

/// Below a page's heading.
void draw_comparison(const Easel& easel, const Comparison& comparison, HudMap& map,
                     const Scene& scene);

}  // namespace revs::ui
