// Draws skid marks in the remastered view, with the smoke or dust that rises from them. Each
// follows from the age of a mark in the car's SkidMarks (model/skid_marks.hpp).
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

void draw_tyre_marks(const Viewport& viewport, const Course& course, const FreeCar& car);

}  // namespace revs::remastered
