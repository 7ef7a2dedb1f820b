// The racing line as arrows on the road, coloured by whether the car must slow for each.
#pragma once

#include "revs/model/racing_line.hpp"
#include "revs/model/settings.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

void draw_guide_line(const Stage& stage, const Course& course, const RacingLine& line,
                     LineShown shown, const CarPose& car);

}  // namespace revs::remastered
