// Pits, stands, the start gantry, bridges, hoardings and marshals' posts, placed from a course's
// shape.
#pragma once

#include "revs/render/remastered/props.hpp"

namespace revs::remastered {

Props build_circuit(const Course& course, const Theme& theme);

}  // namespace revs::remastered
