// Draws the Course in the remastered view: asphalt, paint, kerbs, gravel, barriers, and the grass
// out to where it meets the Land. Nothing is stored. The polygons are made afresh for each picture,
// from fewer stations and with fewer markings the further off the road is.
#pragma once

#include "revs/render/remastered/land.hpp"

namespace revs::remastered {

void draw_road(const Viewport& viewport, const Course& course, const Land& land);

}  // namespace revs::remastered
