// Draws the racing line (model/racing_line.hpp) as arrows on the road ahead of a car, one to a
// segment. Where the car must slow down before it gets there, a blue arrow becomes a bright bar.
#pragma once

#include "revs/model/racing_line.hpp"
#include "revs/model/settings.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

void draw_guide_line(const Viewport& viewport, const Course& course, const RacingLine& line,
                     LineShown shown, const CarPose& car);

}  // namespace revs::remastered
