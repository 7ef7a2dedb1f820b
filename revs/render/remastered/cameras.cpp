#include "revs/render/remastered/cameras.hpp"

namespace revs::remastered {
namespace {

/// Sizes are in thousandths of the picture's height. `slope` is the rise of the line of sight.
Lens aim(const Point& eye, int yaw, i32 slope, i32 focal, i32 horizon, const Picture& picture) {
  // A narrow picture keeps the 4:3 one's breadth. A very wide one would stretch its edges.
  const i32 height =
      std::max(std::min(picture.height, picture.width * 7 / 8), picture.width * 3 / 10);
  Lens lens = {eye, yaw, 16 * height * focal / 1000};
  lens.horizon = {8 * picture.width, 16 * picture.height * horizon / 1000 +
                                         static_cast<i32>(i64{lens.focal} * slope >> kSineBits)};
  return lens;
}

/// Grass and kerbs shake the driver's head.
i32 shake(const Scene& scene, const CarPose& car) {
  const CarState& state = scene.tick.car;
  const int roughness = state.grass_bump != 0 ? 3 : state.on_kerb ? 2 : 0;
  const auto phase = static_cast<int>(scene.now / 3 % kTurn);
  return sine(phase) * roughness * std::min(whole_steps(car.speed), 30) / 24'000;
}

/// A crash jars the camera, and dies away.
i32 shock(const Scene& scene) {
  constexpr int kLasts = 7 * 256;
  const int time = std::min(scene.since_crash.value_or(Fraction{kLasts}).parts, kLasts);
  return sine(time * 170) * (256 - ramp(0, kLasts, time)) / (256 * 24);
}

// It lags behind the car's turning, so that a slide or a spin shows.
Lens chase_camera(const Scene& scene, const CarPose& car, const Course& course,
                  const Picture& picture) {
  const std::optional<FreeCar>& free = scene.watched().free;
  const i32 turning = free ? 2 * free->yaw_rate : 0;
  const int yaw = car.yaw - turning * (kTurn / 10) / (std::abs(turning) + kTurn / 10);
  const Point forward = heading(yaw);
  const auto ground = [&](i32 ahead) {
    return course
        .at(course.bearings(car.basis.origin + times(forward, ahead), car.along / 256).along)
        .centre.y;
  };
  constexpr i32 kBehind = 5600;
  Point eye = car.basis.origin - times(forward, kBehind);
  eye.y = ground(-kBehind) + 1950;
  const i32 slope =
      std::clamp(ground(2 * kBehind) - ground(-kBehind), -kBehind, kBehind) * kOne / (3 * kBehind);
  Lens lens = aim(eye, yaw, slope + shock(scene), 1050, 400, picture);
  const Course::Bearings place = course.bearings(eye, car.along / 256);
  const Station& station = course[place.along / 256];
  const i32 barrier = station.sides[place.across < 0 ? kLeft : kRight].barrier;
  if (std::abs(place.across) > station.half_width + barrier) lens.clearing = kBehind;
  return lens;
}

}  // namespace

Lens mounted_camera(CameraMount mount, const Scene& scene, const CarPose& car, const Course& course,
                    const Picture& picture) {
  if (mount == CameraMount::kChase) return chase_camera(scene, car, course, picture);
  const i32 slope =
      car.basis.z.y + car.lift / 2 + (scene.since_crash ? shock(scene) : shake(scene, car));
  if (mount == CameraMount::kNose)
    return aim(car.basis.place({0, 620, 900}), car.yaw, slope, 1050, 450, picture);
  // The game's eye is 0.64 m up, from where a road is a few rows of pixels.
  const i32 height = picture.height < 300 ? 1150 : 1000;
  return aim(car.basis.place({0, 0, kEyeAhead}) + up(height), car.yaw, slope, 1150, 400, picture);
}

Lens mirror_camera(Hand hand, const Lens& cockpit, const Window& window) {
  const Point eye =
      cockpit.eye + times(right_of(heading(cockpit.yaw)), sign_of(hand) * 600) - up(150);
  const i32 focal = 20 * (window.right - window.left);
  return {eye,
          cockpit.yaw + kTurn / 2 - sign_of(hand) * kTurn / 28,
          focal,
          {8 * (window.left + window.right), 16 * window.top + 7 * (window.bottom - window.top)},
          true};
}

Lens helicopter_camera(const CarPose& car, const Course& course, const Picture& picture) {
  // Over the road behind, where nothing is as tall; three points round off the corners.
  const auto road = [&](int stations) { return course.at(car.along - stations * 256).centre; };
  const Point eye = between(between(road(6), road(18), 128), road(12), 85) + up(13 * kMetre);
  const Point way = car.basis.origin - eye;
  const Polar polar = to_polar(way.x, way.z);
  const i32 distance = std::max(polar.distance, 10 * kMetre);
  return aim(eye, polar.bearing, way.y / 8 * kOne / (distance / 8), 1050, 660, picture);
}

Lens television_camera(const Shot& shot, const CarPose& car, const Course& course,
                       const Picture& picture) {
  // Within the barriers.
  const Hand hand = shot.on_right ? kRight : kLeft;
  const Station& stand = course[2 * shot.segment];
  Point eye = stand.beside(hand, std::min(6 * kMetre, stand.sides[hand].barrier / 2)) +
              up(shot.high ? 4200 : 2500);
  if (shot.runs_ahead) {
    const Station ahead = course.at(car.along + 4 * 256);
    eye = ahead.centre + times(ahead.right, sign_of(hand) * ahead.half_width * 3 / 4) + up(1900);
  }
  const Point way = car.basis.origin + up(500) - eye;
  const Polar polar = to_polar(way.x, way.z);
  const i32 distance = std::max(polar.distance, 3 * kMetre);
  const i32 slope = std::clamp(way.y, -distance, distance) / 8 * kOne / (distance / 8);
  return aim(eye, polar.bearing, slope, std::clamp(distance / 9, 1200, 8000), 600, picture);
}

}  // namespace revs::remastered
