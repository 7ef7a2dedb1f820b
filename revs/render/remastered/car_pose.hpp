// Turns what the game knows of a car into a pose for its 3D model: where it stands on the Course,
// which way it points, and how it leans and steers. The game has no roll, and gives a rival no
// heading, so those are made up here. Cars are drawn, and cameras placed, from these poses.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/remastered/course.hpp"

namespace revs::remastered {

/// A car that has hit the fence. The game stops it dead, and the view makes up the rest: it glances
/// off, and spins to a halt.
struct Wreck {
  static constexpr i32 kSliding = 1400;  // in milliseconds, as is `time`

  i32 time = 0;
  Point impact;      // where the car was when it hit
  Point slide;       // from there to where it stops
  int outwards = 0;  // the yaw that faces the fence

  Point place_at(i32 when) const { return impact + slide.scaled(ease_out(kSliding, when)); }
};

struct CarPose {
  Transform transform;  // from the model's space to the world, before any roll or lift
  int yaw = 0;
  i32 along = 0;  // the nearest place round the lap, in Station::kSteps
  int steer = 0;  // the front wheels' angle
  int spin = 0;   // the angle through which the wheels have rolled
  i32 roll = 0;   // the slope by which the body's right side rises, in kOne
  i32 lift = 0;   // the slope by which its nose rises
  Speed speed;
  int driver = 0;
  int livery = 0;
  bool ghost = false;
  int chase_yaw = 0;  // the heading of the camera that follows it
  Speed pace;         // its speed, smoothed for that camera
  std::optional<Wreck> wreck;
};

/// The game's eye is this far ahead of the middle of the player's car. The nose then just reaches a
/// rival when the game says that it has.
constexpr i32 kEyeAhead = 300;

CarPose pose_car(const SceneCar& scene_car, const Course& course);

}  // namespace revs::remastered
