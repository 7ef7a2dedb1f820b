// Draws skid marks, smoke and dust in the remastered view. There is no particle system with a
// memory: each puff follows from the age of a mark in the car's SkidMarks (model/skid_marks.hpp).
// Those are in the save state, so the effects survive a rollback.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

/// Draws the cloud of dust round a car that hit the fence `time` ticks ago.
void draw_crash(const Viewport& viewport, const Transform& car, Fraction time);

void draw_tyre_marks(const Viewport& viewport, const Course& course, const FreeCar& car);

}  // namespace revs::remastered
