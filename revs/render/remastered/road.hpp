// Draws the road, with its paint, kerbs, grass, gravel and barriers.
#pragma once

#include "revs/render/remastered/land.hpp"

namespace revs::remastered {

void draw_road(const Stage& stage, const Course& course, const Land& land);

}  // namespace revs::remastered
