// Draws the menu page that compares the last lap with another, usually the best: graphs of speed,
// throttle, brake and gear, the sectors' times, and a map coloured by where time was lost.
// menu/comparison.hpp works out the figures, and menu_drawing.hpp draws the rest of the page.
#pragma once

#include "revs/menu/comparison.hpp"
#include "revs/render/ui/hud_map.hpp"

namespace revs::ui {

/// Leaves room above for the page's heading.
void draw_comparison(const Graphics& gfx, const Comparison& comparison, HudMap& map,
                     const Scene& scene);

}  // namespace revs::ui
