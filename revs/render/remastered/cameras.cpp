#include "revs/render/remastered/cameras.hpp"

// Lengths in this file are in millimetres.

namespace revs::remastered {
namespace {

/// How a camera frames its picture. Both are in thousandths of the picture's height.
struct Framing {
  i32 focal_length;
  i32 aim_row;  // how far down the picture the line of sight falls
};

constexpr Framing kChaseFraming = {1050, 400};
constexpr Framing kNoseFraming = {1050, 450};
constexpr Framing kCockpitFraming = {1150, 400};
constexpr Framing kHelicopterFraming = {1050, 660};

/// `slope` is the rise of the line of sight, in kOne.
PerspectiveCamera aim(const Point& eye, int yaw, i32 slope, const Framing& framing,
                      const Picture& picture) {
  // The height that sets the zoom is limited both ways. A narrow picture would otherwise show too
  // little to each side, and a very wide one would stretch its edges.
  const i32 height =
      std::max(std::min(picture.height, picture.width * 7 / 8), picture.width * 3 / 10);
  PerspectiveCamera camera = {eye, yaw, kPixel * height * framing.focal_length / 1000};
  camera.horizon = {kPixel * picture.width / 2,
                    kPixel * picture.height * framing.aim_row / 1000 +
                        static_cast<i32>(i64{camera.focal} * slope >> kSineBits)};
  return camera;
}

/// A slope, in kOne. Both lengths are divided first, so that the product fits in 32 bits.
i32 slope_of(i32 rise, i32 distance) { return rise / 8 * kOne / (distance / 8); }

/// The slope by which grass and kerbs shake the driver's head, about ten times a second.
i32 shake(const Scene& scene, const CarPose& car) {
  constexpr int kGrassRoughness = 3;
  constexpr int kKerbRoughness = 2;
  constexpr int kWorstSpeed = 30;   // in whole steps; the shaking grows up to this
  constexpr int kDamping = 24'000;  // leaves a fifth of a degree at the worst
  const CarState& state = scene.tick.car;
  const int roughness = state.grass_bump != 0 ? kGrassRoughness
                        : state.on_kerb       ? kKerbRoughness
                                              : 0;
  const auto phase = static_cast<int>(scene.now / 3 % kTurn);
  return sine(phase) * roughness * std::min(whole_steps(car.speed), kWorstSpeed) / kDamping;
}

/// The slope by which a crash jars the camera. It swings up and down, and dies away.
i32 shock(const Scene& scene) {
  constexpr Fraction kLasts = Fraction::wholes(7);  // in ticks
  constexpr int kSwingRate = 170;  // in kTurn for each part of a tick: seven swings a second
  constexpr int kFirstSwing = 24;  // a slope of one in this many
  const int time = std::min(scene.since_crash.value_or(kLasts), kLasts).parts;
  const Fraction remaining = kWhole - ramp(0, kLasts.parts, time);
  return remaining.of(sine(time * kSwingRate)) / kFirstSwing;
}

PerspectiveCamera chase_camera(const Scene& scene, const CarPose& car, const Course& course,
                               const Picture& picture) {
  constexpr i32 kBehind = 5600;
  constexpr i32 kAboveRoad = 1950;
  // The camera lags two ticks behind the car's turning, so that a slide or a spin shows. The lag
  // levels off towards kMostLag.
  constexpr int kMostLag = kTurn / 10;
  const std::optional<FreeCar>& free = scene.watched().free;
  const i32 turning = free ? 2 * free->yaw_rate : 0;
  const int yaw = car.yaw - turning * kMostLag / (std::abs(turning) + kMostLag);
  const Point forward = heading(yaw);
  const int near = car.along / Station::kSteps;
  const auto road_height = [&](i32 ahead) {
    const Point place = car.transform.origin + times(forward, ahead);
    return course.at(course.locate(place, near).along).centre.y;
  };
  Point eye = car.transform.origin - times(forward, kBehind);
  eye.y = road_height(-kBehind) + kAboveRoad;
  // The line of sight follows the road's slope, from under the camera to well ahead of the car.
  const i32 slope =
      std::clamp(road_height(2 * kBehind) - road_height(-kBehind), -kBehind, kBehind) * kOne /
      (3 * kBehind);
  PerspectiveCamera camera = aim(eye, yaw, slope + shock(scene), kChaseFraming, picture);
  // When the camera swings out behind the barrier, scenery must not hide the car.
  const Course::RoadPosition place = course.locate(eye, near);
  const Station& station = course[place.along / Station::kSteps];
  const i32 barrier = station.roadsides[place.across < 0 ? Side::kLeft : Side::kRight].barrier;
  if (std::abs(place.across) > station.half_width + barrier) camera.clearing = kBehind;
  return camera;
}

}  // namespace

PerspectiveCamera mounted_camera(CameraMount mount, const Scene& scene, const CarPose& car,
                                 const Course& course, const Picture& picture) {
  if (mount == CameraMount::kChase) return chase_camera(scene, car, course, picture);
  // The camera pitches with the road, and with half of the body's dive and squat.
  const i32 slope =
      car.transform.z.y + car.lift / 2 + (scene.since_crash ? shock(scene) : shake(scene, car));
  constexpr Point kOverEngine = {0, 1500, 300};  // in the car's own space
  if (mount == CameraMount::kLookingBack) {
    return aim(car.transform.apply(kOverEngine), car.yaw + kTurn / 2, -car.transform.z.y,
               kChaseFraming, picture);
  }
  constexpr Point kOnNose = {0, 620, 900};  // in the car's own space
  if (mount == CameraMount::kNose)
    return aim(car.transform.apply(kOnNose), car.yaw, slope, kNoseFraming, picture);
  // The game's eye is 0.64 m up, from where the road ahead is only a few rows of pixels. This one
  // is higher, and higher still in a picture that has few rows.
  const i32 eye_height = picture.height < 300 ? 1150 : 1000;
  return aim(car.transform.apply({0, 0, kEyeAhead}) + up(eye_height), car.yaw, slope,
             kCockpitFraming, picture);
}

PerspectiveCamera mirror_camera(Side side, const PerspectiveCamera& cockpit, const Window& window) {
  constexpr i32 kBesideEye = 600;
  constexpr i32 kBelowEye = 150;
  constexpr int kTurnedOut = kTurn / 28;  // from straight behind
  const Point eye = cockpit.eye +
                    times(right_of(heading(cockpit.yaw)), sign_of(side) * kBesideEye) -
                    up(kBelowEye);
  const i32 focal = kPixel * (window.right - window.left) * 5 / 4;  // a view of 44 degrees
  // The horizon is a little above the middle of the glass.
  const ScreenPoint horizon = {
      kPixel * (window.left + window.right) / 2,
      kPixel * window.top + kPixel * (window.bottom - window.top) * 7 / 16};
  PerspectiveCamera mirror = {eye, cockpit.yaw + kTurn / 2 - sign_of(side) * kTurnedOut, focal,
                              horizon};
  mirror.mirrored = true;
  return mirror;
}

PerspectiveCamera helicopter_camera(const CarPose& car, const Course& course,
                                    const Picture& picture) {
  // The helicopter flies over the road behind the car, where nothing is built as tall. Taking the
  // mean of three points on the road rounds off the corners.
  constexpr i32 kAltitude = 13 * kMetre;
  const auto behind = [&](int stations) {
    return course.at(car.along - stations * Station::kSteps).centre;
  };
  const Point eye =
      lerp(midpoint(behind(6), behind(18)), behind(12), Fraction::ratio(1, 3)) + up(kAltitude);
  const Point way = car.transform.origin - eye;
  const Polar polar = to_polar(way.x, way.z);
  const i32 distance = std::max(polar.distance, 10 * kMetre);
  return aim(eye, polar.bearing, slope_of(way.y, distance), kHelicopterFraming, picture);
}

PerspectiveCamera television_camera(const Shot& shot, const CarPose& car, const Course& course,
                                    const Picture& picture) {
  constexpr i32 kOnTower = 4200;  // three heights of camera
  constexpr i32 kOnPlatform = 2500;
  constexpr i32 kOnCameraCar = 1900;
  constexpr int kStationsAhead = 4;  // of a camera that runs ahead of the car
  constexpr i32 kAimHeight = 500;    // above the car's floor
  // A fixed camera stands in front of the barrier, so that nothing blocks its view.
  const Side side = shot.on_right ? Side::kRight : Side::kLeft;
  const Station& stand = course[Station::kInASegment * shot.segment];
  Point eye = stand.beside(side, std::min(6 * kMetre, stand.roadsides[side].barrier / 2)) +
              up(shot.high ? kOnTower : kOnPlatform);
  if (shot.runs_ahead) {
    const Station ahead = course.at(car.along + kStationsAhead * Station::kSteps);
    eye = ahead.centre + times(ahead.right, sign_of(side) * ahead.half_width * 3 / 4) +
          up(kOnCameraCar);
  }
  const Point way = car.transform.origin + up(kAimHeight) - eye;
  const Polar polar = to_polar(way.x, way.z);
  const i32 distance = std::max(polar.distance, 3 * kMetre);
  const i32 slope = slope_of(std::clamp(way.y, -distance, distance), distance);
  // Within the limits of the zoom, the picture is 9 m high at the car.
  const Framing framing = {std::clamp(distance / 9, 1200, 8000), 600};
  return aim(eye, polar.bearing, slope, framing, picture);
}

}  // namespace revs::remastered
