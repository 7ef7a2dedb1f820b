// Skid marks, smoke and dust, from where the game says that a player's tyres slid or left the road.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

/// The cloud round a car that hit the fence `time` 256ths of a tick ago.
void draw_crash(const Stage& stage, const Basis& car, int time);

void draw_tyre_marks(const Stage& stage, const Course& course, const FreeCar& car);

}  // namespace revs::remastered
