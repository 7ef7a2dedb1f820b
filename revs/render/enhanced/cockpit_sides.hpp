// The parts of the car that the game's screen cuts off: the outer halves of the front tyres and
// mirrors, and the flanks. They are made of ellipses and slopes, in the game's own size of pixel.
#pragma once

#include <optional>

#include "revs/model/artwork.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

constexpr int kSideFirstRow = CockpitScreen::kTyreFirstRow;
constexpr int kSideColumns = 40;

/// `out` counts columns outwards from the screen's edge, from 0. The tread has two pictures. In
/// each row the car is one unbroken run from the edge.
std::optional<Pixel> cockpit_side(int out, int row, bool tread_turned);

}  // namespace revs
