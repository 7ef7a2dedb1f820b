#include "revs/render/remastered/car_pose.hpp"

#include "revs/render/remastered/car_model.hpp"

namespace revs::remastered {
namespace {

/// A station is half a segment.
constexpr i32 along_of(const CarPlace& place) { return 2 * place.along; }

/// In kOne. It is taken over three car lengths, as the game's heights are coarse.
i32 slope_at(const Course& course, i32 along) {
  constexpr i32 kEachWay = 2 * 256;
  const i32 rise = course.at(along + kEachWay).centre.y - course.at(along - kEachWay).centre.y;
  return std::clamp(rise, -3 * kMetre, 3 * kMetre) * kOne / (4 * Station::kSpacing);
}

// The game gives a rival only a place on the road. The rest follows from how the road bends.
void pose_rival(const SceneCar& runner, const Course& course, CarPose& pose) {
  pose.along = along_of(runner.place) - kRearWingPlace * 256 / Station::kSpacing;
  const Station here = course.at(pose.along);
  pose.basis.origin = here.centre + times(here.right, here.offset_of(runner.place.across));

  const Point chord = course.at(pose.along + 384).centre - course.at(pose.along - 384).centre;
  const i32 travel = from_game(runner.speed.count * kUnit / 128);  // in a tick
  const int swerve =
      to_polar(here.offset_of(CarPlace::kRoad / 2 + runner.drift), travel + 1500).bearing;
  pose.yaw = to_polar(chord.x, chord.z).bearing + swerve;
  pose.steer = std::clamp(here.bend * 2 / 3 + swerve / 2, -kTurn / 16, kTurn / 16);
  const int speed = whole_steps(runner.speed);
  pose.roll = std::clamp(here.bend * speed / 64 * speed / 24, -1300, 1300);
  const i32 tightening = std::abs(course.at(pose.along + 14 * 256).bend) -
                         std::abs(course.at(pose.along - 4 * 256).bend);
  pose.lift = std::clamp(-tightening * speed / 64, -420, 260);
}

void pose_free_car(const SceneCar& runner, const FreeCar& car, const Course& course,
                   CarPose& pose) {
  const int station = along_of(runner.place) / 256;
  const Point eye = course.unwrap(car.eye, station);
  Point middle = eye - times(heading(car.yaw), kEyeAhead);
  const Course::Bearings bearings = course.bearings(middle, station);
  const Station here = course.at(bearings.along);
  // The game notices its fence up to two metres late.
  const i32 beyond = std::abs(bearings.across) - (here.half_width + Course::kFence - 2200);
  if (beyond > 0) middle = middle - times(here.right, bearings.across > 0 ? beyond : -beyond);
  // The eye also bobs, and follows a road that is not splined. Only what is more than that is a
  // jump.
  constexpr i32 kBob = 250;
  const i32 jump = eye.y - from_game_height(kEyeHeight) - here.centre.y - kBob;
  middle.y = here.centre.y + std::clamp(jump * 6 / 10, 0, 3 * kMetre);

  pose.basis.origin = middle;
  pose.along = bearings.along;
  pose.yaw = car.yaw;
  pose.steer = std::clamp(car.steering.count * 2 / 5, -kTurn / 12, kTurn / 12);
  pose.roll = std::clamp(car.yaw_rate * whole_steps(runner.speed) / 24, -1500, 1500);
  pose.lift = std::clamp(car.lift.parts * 3 / 8, -600, 400);
}

}  // namespace

CarPose pose_car(const SceneCar& runner, const Course& course) {
  CarPose pose;
  if (runner.free) {
    pose_free_car(runner, *runner.free, course, pose);
  } else {
    pose_rival(runner, course, pose);
  }
  pose.speed = runner.speed;
  pose.driver = runner.driver;
  pose.ghost = runner.kind == CarKind::kGhost;
  pose.spin = static_cast<int>(i64{pose.along} * Station::kSpacing * (kTurn / 256) * 100 /
                               (i64{628} * kTyreRadius) % kTurn);

  // The road has no camber, so the ground slopes only along it. Slopes are gentle enough to leave
  // the directions' lengths as they are.
  const Point uphill = times(course.at(pose.along).forward(), slope_at(course, pose.along));
  const Point forward = heading(pose.yaw);
  pose.basis.z = forward + up(dot(uphill, forward));
  pose.basis.x = right_of(forward) + up(dot(uphill, right_of(forward)));
  pose.basis.y = up(kOne) - uphill;
  return pose;
}

}  // namespace revs::remastered
