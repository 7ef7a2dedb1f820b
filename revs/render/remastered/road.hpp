// Draws the Course in the remastered view: asphalt, paint, kerbs, gravel, barriers, and the grass
// out to where it meets the Land. Nothing is stored. The polygons are made afresh for each picture,
// from fewer stations and with fewer markings the further off the road is.
#pragma once

#include "revs/render/remastered/land.hpp"

namespace revs::remastered {

/// Draws all that is between the barriers, and those too.
void draw_road(const Viewport& viewport, const Course& course);
/// Draws the grass behind the barriers.
void draw_meadows(const Viewport& viewport, const Course& course, const Land& land);
/// Tells the viewport what the road and its barriers hide. Returns the height on the screen below
/// which there is only the road and its verges.
i32 cover_with_road(const Viewport& viewport, const Course& course);

}  // namespace revs::remastered
