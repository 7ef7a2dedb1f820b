// The last lap against the best: four graphs, the sectors, and the map.
#pragma once

#include "revs/render/remastered/hud_map.hpp"
#include "revs/ui/comparison.hpp"

namespace revs::remastered {

/// Below a page's heading.
void draw_comparison(const Easel& easel, const Comparison& comparison, HudMap& map,
                     const Field& field);

}  // namespace revs::remastered
