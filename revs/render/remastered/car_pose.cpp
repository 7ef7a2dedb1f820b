#include "revs/render/remastered/car_pose.hpp"

#include "revs/render/remastered/car_model.hpp"

// Lengths in this file are in millimetres.

namespace revs::remastered {
namespace {

/// A car's roll is its cornering force divided by this.
constexpr int kRollStiffness = 24;

constexpr i32 along_of(const CarPlace& place) {
  static_assert(CarPlace::kSegment == Station::kSteps);
  return Station::kInASegment * place.along;
}

/// The road's slope, in kOne. It is measured over 9 m, because the game's heights are coarse.
i32 slope_at(const Course& course, i32 along) {
  constexpr i32 kEachWay = 2 * Station::kSteps;
  const i32 rise = course.at(along + kEachWay).centre.y - course.at(along - kEachWay).centre.y;
  return std::clamp(rise, -3 * kMetre, 3 * kMetre) * kOne / (4 * Station::kSpacing);
}

// The game gives a rival only a place on the road. The rest follows from how the road bends.
void pose_rival(const SceneCar& scene_car, const Course& course, CarPose& pose) {
  constexpr int kMostSteer = kTurn / 16;
  constexpr i32 kMostRoll = 1300;  // slopes, in kOne
  constexpr i32 kMostDive = 420;
  constexpr i32 kMostSquat = 260;

  // The game's place is that of the rear wing, and the model's origin is its middle.
  pose.along = along_of(scene_car.place) - kRearWingPlace * Station::kSteps / Station::kSpacing;
  const Station here = course.at(pose.along);
  pose.transform.origin = here.centre + times(here.right, here.offset_of(scene_car.place.across));

  // The car points along the road, plus a swerve when it is changing lane. kLeastTravel keeps a
  // slow car from turning sideways.
  constexpr i32 kHalfChord = Station::kSteps * 3 / 2;
  constexpr i32 kLeastTravel = 1500;
  const Point chord =
      course.at(pose.along + kHalfChord).centre - course.at(pose.along - kHalfChord).centre;
  // This is the distance covered in a tick, which is two of the game's units for each step of
  // speed.
  const i32 travel = from_game(scene_car.speed.count * 2 * kUnit / kSpeedStep);
  const int swerve =
      to_polar(here.offset_of(CarPlace::kRoad / 2 + scene_car.drift), travel + kLeastTravel)
          .bearing;
  pose.yaw = to_polar(chord.x, chord.z).bearing + swerve;
  constexpr int kStationsOfLag = 2;
  pose.chase_yaw = pose.yaw - swerve - here.bend * kStationsOfLag * kRadian / kOne;
  pose.pace = scene_car.speed;
  pose.steer = std::clamp(here.bend * 2 / 3 + swerve / 2, -kMostSteer, kMostSteer);

  // The body rolls with the cornering force, which is the bend times the square of the speed.
  const int speed = whole_steps(scene_car.speed);
  pose.roll = std::clamp(here.bend * speed / 64 * speed / kRollStiffness, -kMostRoll, kMostRoll);

  // A rival is taken to brake, and so to dive, where the road ahead bends more than the road
  // behind.
  constexpr i32 kLookAhead = 14 * Station::kSteps;
  constexpr i32 kLookBehind = 4 * Station::kSteps;
  constexpr int kPitchStiffness = 64;
  const i32 tightening = std::abs(course.at(pose.along + kLookAhead).bend) -
                         std::abs(course.at(pose.along - kLookBehind).bend);
  pose.lift = std::clamp(-tightening * speed / kPitchStiffness, -kMostDive, kMostSquat);
}

/// Moves a car on from where it hit the fence, `time` milliseconds ago. It was `across` to the
/// right of the road's middle.
void throw_wreck(i32 time, i32 across, const Course& course, CarPose& pose) {
  constexpr i32 kSlideForEachStep = 260;  // of speed
  constexpr i32 kRebound = 2400;
  constexpr i32 kHopLasts = 520;
  constexpr i32 kHop = 450;
  const Station here = course.at(pose.along);
  const Point outwards = across > 0 ? here.right : Point{} - here.right;
  const i32 glancing = dot(heading(pose.chase_yaw), here.forward());
  const i32 length =
      glancing * std::min(whole_steps(pose.pace), 50) / 64 * kSlideForEachStep / (kOne / 64);
  Point slide = times(here.forward(), length) - times(outwards, kRebound);
  slide.y =
      course.at(pose.along + length * Station::kSteps / Station::kSpacing).centre.y - here.centre.y;
  pose.wreck = {time, pose.transform.origin, slide, to_polar(outwards.x, outwards.z).bearing};

  const int spin = (across > 0) == (glancing > 0) ? -1 : 1;
  const i32 airborne = sine(std::min(time, kHopLasts) * (kTurn / 2) / kHopLasts);
  pose.transform.origin = pose.wreck->place_at(time) + up(airborne * kHop / kOne);
  pose.yaw += spin * ease_out(Wreck::kSliding, time).of(kTurn * 5 / 8);
  pose.roll = spin * airborne / 4;
  pose.lift = 0;
  pose.steer = spin * kTurn / 12;
}

// A player's car, or a ghost, has its own position, heading and steering in the game.
void pose_free_car(const SceneCar& scene_car, const FreeCar& car, const Course& course,
                   CarPose& pose) {
  constexpr Fraction kLiftSlope = {96};  // from the parts of FreeCar::lift to a slope
  constexpr int kMostSteer = kTurn / 12;
  constexpr i32 kMostRoll = 1500;  // slopes, in kOne
  constexpr i32 kMostDive = 600;
  constexpr i32 kMostSquat = 400;

  const int station = along_of(scene_car.place) / Station::kSteps;
  const Point eye = course.unwrap(car.eye, station);
  Point middle = eye - times(heading(car.yaw), kEyeAhead);
  const Course::RoadPosition position = course.locate(middle, station);
  const Station here = course.at(position.along);
  // The game notices its fence up to two metres late, so the car is held back from passing through
  // the barrier.
  constexpr i32 kClearOfFence = 2200;
  const i32 beyond = std::abs(position.across) - (here.half_width + Course::kFence - kClearOfFence);
  if (beyond > 0) middle = middle - times(here.right, position.across > 0 ? beyond : -beyond);
  // The game's eye bobs, and follows a road that is not smoothed. Only height beyond that is taken
  // as a jump. It is scaled by 6/10 to undo the exaggeration of heights.
  constexpr i32 kBob = 250;
  const i32 jump = eye.y - from_game_height(kEyeHeight) - here.centre.y - kBob;
  // The game drops a car on to the road when it places one. That is not shown.
  constexpr i32 kDropLasts = 2000;  // in milliseconds
  const bool may_jump = car.moments.since_placed > kDropLasts;
  middle.y = here.centre.y + (may_jump ? std::clamp(jump * 6 / 10, 0, 3 * kMetre) : 0);

  pose.transform.origin = middle;
  pose.along = position.along;
  pose.yaw = car.yaw;
  pose.chase_yaw = car.yaw - car.chase.lag;
  pose.pace = car.chase.pace;
  pose.steer = std::clamp(car.steering.count * 2 / 5, -kMostSteer, kMostSteer);
  pose.roll = std::clamp(car.yaw_rate * whole_steps(scene_car.speed) / kRollStiffness, -kMostRoll,
                         kMostRoll);
  pose.lift = std::clamp(kLiftSlope.of(car.lift.parts), -kMostDive, kMostSquat);
  if (car.moments.since_crash) throw_wreck(*car.moments.since_crash, position.across, course, pose);
}

}  // namespace

CarPose pose_car(const SceneCar& scene_car, const Course& course) {
  CarPose pose;
  if (scene_car.free) {
    pose_free_car(scene_car, *scene_car.free, course, pose);
  } else {
    pose_rival(scene_car, course, pose);
  }
  pose.speed = scene_car.speed;
  pose.driver = scene_car.driver;
  pose.livery = scene_car.livery;
  pose.ghost = scene_car.kind == CarKind::kGhost;
  // The wheels' angle is the distance round the lap over a tyre's circumference.
  constexpr i64 kTwoPiInHundredths = 628;
  pose.spin = static_cast<int>(i64{pose.along} * Station::kSpacing * (kTurn / Station::kSteps) *
                               100 / (kTwoPiInHundredths * kTyreRadius) % kTurn);

  // Tilt the car to lie on the ground. The road has no camber, so the ground slopes only along it.
  // Slopes are gentle enough that the axes need not be normalised again.
  const Point uphill = times(course.at(pose.along).forward(), slope_at(course, pose.along));
  const Point forward = heading(pose.yaw);
  pose.transform.z = forward + up(dot(uphill, forward));
  pose.transform.x = right_of(forward) + up(dot(uphill, right_of(forward)));
  pose.transform.y = up(kOne) - uphill;
  return pose;
}

}  // namespace revs::remastered
