// Smoke, dust, sparks and debris in the remastered view. There is no particle system with a memory:
// each particle follows from a seed and from the time since whatever made it, which is in the
// Scene. So the effects survive a rollback, and play backwards in a replay.
#pragma once

#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

constexpr Rgb kSmoke = 0xF4F4F8;
constexpr Rgb kDust = 0xC8A868;

/// One puff of smoke or dust. It swells, rolls and drifts upwards, and then shrinks to nothing.
struct Puff {
  Point start;
  Fraction age;  // as a share of its life
  i32 size;      // its greatest radius, and about how far it drifts
  int seed;
  Rgb colour;
  Paint paint = Paint::kQuarterOpaque;

  void draw(const Viewport& viewport) const;
};

/// Draws the debris and smoke of a car that is in the fence.
void draw_wreckage(const Viewport& viewport, const CarPose& car);

/// Draws the sparks between a car and the nearest of `others`, if they touched `since` milliseconds
/// ago. `now` is Scene::milliseconds().
void draw_sparks(const Viewport& viewport, const CarPose& car, Span<const CarPose> others,
                 i32 since, i32 now);

}  // namespace revs::remastered
