// Decides where a circuit's buildings go: pits, stands, landmarks, the start gantry, bridges,
// hoardings and boards. They are placed by rule from the course's shape, so any circuit gets them.
// stands.hpp, landmarks.hpp and furniture.hpp have their models, and props.hpp stores and draws the
// result. The game knows nothing of them.
#pragma once

#include <functional>
#include <vector>

#include "revs/render/remastered/land.hpp"
#include "revs/render/remastered/props.hpp"
#include "revs/render/remastered/site_map.hpp"

namespace revs::remastered {

/// The start gantry stands at this station, with its legs this far outside the road.
constexpr int kGantryStation = 3;
constexpr i32 kGantrySetback = 2600;

/// Each job places a building or a few. They must be done in order.
using BuildingJobs = std::vector<std::function<void()>>;

/// The jobs add to `props`, which are not lit, and mark in `sites` the ground that trees must keep
/// off. All the arguments must outlive the jobs.
BuildingJobs plan_buildings(const Course& course, const Land& land, const Countryside& countryside,
                            SiteMap& sites, Props& props);

}  // namespace revs::remastered
