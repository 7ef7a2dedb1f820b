// Where each car stands on the course, and how it leans.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/remastered/course.hpp"

namespace revs::remastered {

struct CarPose {
  Basis basis;  // of the car's model
  int yaw = 0;
  i32 along = 0;  // the nearest place on the course, in 256ths of a station
  int steer = 0;  // the front wheels' angle
  int spin = 0;
  i32 roll = 0;  // how much the right side rises, in kOne
  i32 lift = 0;  // and the nose
  Speed speed;
  int driver = 0;
  bool ghost = false;
};

/// The game's eye is this far ahead of the middle of the player's car. The nose then just reaches a
/// rival when the game says that it has.
constexpr i32 kEyeAhead = 300;

CarPose pose_car(const SceneCar& runner, const Course& course);

}  // namespace revs::remastered
