// Designs a circuit's buildings and decides where they go: pits, stands, the start gantry, bridges,
// hoardings and marshals' posts. They are placed by rule from the course's shape, so an unknown
// track gets them too. props.hpp stores and draws the result. The game knows nothing of them.
#pragma once

#include "revs/render/remastered/props.hpp"

namespace revs::remastered {

Props place_buildings(const Course& course, const Theme& theme);

}  // namespace revs::remastered
