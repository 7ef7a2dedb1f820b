// Decides where a circuit's buildings go: pits, stands, landmarks, the start gantry, bridges,
// hoardings and boards. They are placed by rule from the course's shape, so any circuit gets them.
// stands.hpp, landmarks.hpp and furniture.hpp have their models, and props.hpp stores and draws the
// result. The game knows nothing of them.
#pragma once

#include "revs/render/remastered/land.hpp"
#include "revs/render/remastered/props.hpp"
#include "revs/render/remastered/site_map.hpp"

namespace revs::remastered {

/// The start gantry stands at this station, with its legs this far outside the road.
constexpr int kGantryStation = 3;
constexpr i32 kGantrySetback = 2600;

/// The props have yet to be lit. `sites` is left with the ground that trees must keep off.
Props place_buildings(const Course& course, const Land& land, const Countryside& countryside,
                      SiteMap& sites);

}  // namespace revs::remastered
