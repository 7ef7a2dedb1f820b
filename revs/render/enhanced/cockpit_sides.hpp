// The parts of the player's car that the game's screen cuts off, and that a wide picture needs: the
// outer halves of the front tyres and mirrors, and the flanks. They are made of ellipses and
// slopes, in the game's own size of pixel. CockpitLayer (cockpit.hpp) scales them up and draws
// them.
#pragma once

#include <optional>

#include "revs/model/artwork.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

constexpr int kSideFirstRow = CockpitScreen::kTyreFirstRow;
constexpr int kSideColumns = 40;

/// The colour of one pixel, or nothing if the car does not cover it. `out` counts columns outwards
/// from the screen's edge, from 0. `tread_turned` chooses between the tyre's two frames of
/// animation. In each row the car is one unbroken run from the edge.
std::optional<Pixel> cockpit_side(int out, int row, bool tread_turned);

}  // namespace revs
