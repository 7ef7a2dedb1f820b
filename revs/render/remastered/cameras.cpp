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
constexpr Framing kFlyByFraming = {1100, 520};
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

/// The slope by which a crash jars the camera, `time` milliseconds after it. It swings up and down,
/// and dies away.
i32 shock(i32 time) {
  constexpr i32 kLasts = 650;
  constexpr int kSwingsInASecond = 7;
  constexpr int kFirstSwing = 24;  // a slope of one in this many
  const i32 swing = sine(std::min(time, kLasts) * (kSwingsInASecond * kTurn / 1000));
  return (kWhole - ramp(0, kLasts, time)).of(swing) / kFirstSwing;
}

/// Points a camera at a place.
PerspectiveCamera look_at(const Point& eye, const Point& target, const Framing& framing,
                          const Picture& picture) {
  const Point way = target - eye;
  const Polar polar = to_polar(way.x, way.z);
  const i32 distance = std::max(polar.distance, 3 * kMetre);
  return aim(eye, polar.bearing, slope_of(std::clamp(way.y, -2 * distance, distance), distance),
             framing, picture);
}

/// How a camera that follows a car has been moved from its usual place.
struct Swing {
  int angle = 0;  // round the car
  i32 further = 0;
  i32 slope = 0;  // added to that of its line of sight
};

// With speed the camera draws back, sinks and widens its view, so that more of the ground rushes
// past it.
PerspectiveCamera chase_camera(const CarPose& car, const Course& course, const Swing& swing,
                               const Picture& picture) {
  const Fraction rush = ramp(speed_steps(12).count, speed_steps(76).count, car.pace.count);
  const i32 behind = lerp(5500, 6000, rush) + swing.further;
  const Framing framing = {lerp(kChaseFraming.focal_length, 830, rush), kChaseFraming.aim_row};
  const int yaw = car.chase_yaw + swing.angle;
  const Point forward = heading(yaw);
  const int near = car.along / Station::kSteps;
  const auto road_height = [&](i32 ahead) {
    const Point place = car.transform.origin + times(forward, ahead);
    return course.at(course.locate(place, near).along).centre.y;
  };
  Point eye = car.transform.origin - times(forward, behind);
  eye.y = road_height(-behind) + lerp(1950, 1850, rush);

  // The line of sight follows the road's slope, from under the camera to well ahead of the car.
  const i32 rise = std::clamp(road_height(2 * behind) - road_height(-behind), -behind, behind);
  PerspectiveCamera camera =
      aim(eye, yaw, rise * kOne / (3 * behind) + swing.slope, framing, picture);

  // When the camera swings out behind the barrier, scenery must not hide the car.
  const Course::RoadPosition place = course.locate(eye, near);
  const Station& station = course[place.along / Station::kSteps];
  const i32 barrier = station.roadsides[place.across < 0 ? Side::kLeft : Side::kRight].barrier;
  if (std::abs(place.across) > station.half_width + barrier) camera.clearing = behind;
  return camera;
}

// Three shots take turns: past the front row, down the grid from a crane, and round the player's
// car. `time` is in milliseconds.
PerspectiveCamera fly_by_camera(i32 time, const CarPose& car, const Course& course,
                                const Picture& picture) {
  constexpr i32 kShot = 3200;
  // This goes from one value to another during a shot. A Fraction's steps would show as judder.
  const auto moving = [time](i32 from, i32 to) {
    return from + static_cast<i32>(i64{to - from} * (time % kShot) / kShot);
  };
  // A place that is so far past the start line, to the right of the road's middle, and up.
  const auto on_grid = [&course](i32 past, i32 right, i32 height) {
    const Station station = course.at(past * Station::kSteps / Station::kSpacing);
    return station.centre + times(station.right, right) + up(height);
  };
  switch (time / kShot % 3) {
    case 0:
      return look_at(on_grid(moving(1500, -2500), moving(-1500, 300), moving(1700, 1200)),
                     on_grid(-14'000, 900, 800), kFlyByFraming, picture);
    case 1:
      return look_at(on_grid(moving(-12'000, -70'000), -7000, 6000),
                     on_grid(moving(-45'000, -100'000), 0, 0), kFlyByFraming, picture);
    default: {
      const Point way = heading(car.yaw + moving(kTurn / 12, kTurn * 5 / 12));
      return look_at(car.transform.origin + times(way, 5200) + up(1400),
                     car.transform.origin + up(500), kFlyByFraming, picture);
    }
  }
}

}  // namespace

std::optional<PerspectiveCamera> ceremony_camera(const Scene& scene, const CarPose& car,
                                                 const Course& course, const Picture& picture) {
  const Moments moments = scene.moments();
  if (car.wreck) {
    // The camera draws back, and goes round towards the road to face the fence.
    const Fraction share = smoothstep(0, kCrashLasts, car.wreck->time);
    const int to_fence = wrap(car.wreck->outwards - car.chase_yaw, kTurn);
    return chase_camera(car, course,
                        {share.of(to_fence / 2), share.of(1500), shock(car.wreck->time)}, picture);
  }
  if (moments.since_finish) {
    // It begins in front of the car, with the flag behind that, and comes round to follow it.
    constexpr i32 kBegins = 1500;  // these are in milliseconds
    constexpr i32 kTakes = 3500;
    const i32 time = std::clamp(*moments.since_finish - kBegins, 0, kTakes);
    const i32 rest = cosine(time * (kTurn / 2) / kTakes) + kOne;  // from two down to nothing
    return chase_camera(car, course, {kTurn / 24 + rest * 42 / 100, 1000}, picture);
  }
  if (scene.tick.timing.awaits_countdown())
    return fly_by_camera(moments.since_placed, car, course, picture);
  return std::nullopt;
}

PerspectiveCamera podium_camera(const Transform& site, i32 now, const Picture& picture) {
  constexpr i32 kSwayLasts = 12'000;  // in milliseconds
  const Point eye = {sine(now % kSwayLasts * kTurn / kSwayLasts) * 1500 / kOne, 1900, 7600};
  PerspectiveCamera camera = look_at(site.apply(eye), site.apply(up(1800)), {1100, 540}, picture);
  // The menu is on the left.
  camera.horizon.x = kPixel * picture.width * 66 / 100;
  return camera;
}

PerspectiveCamera mounted_camera(CameraMount mount, const Scene& scene, const CarPose& car,
                                 const Course& course, const Picture& picture) {
  if (mount == CameraMount::kChase) return chase_camera(car, course, {}, picture);
  // The camera pitches with the road, and with half of the body's dive and squat.
  const i32 slope = car.transform.z.y + car.lift / 2 + shake(scene, car);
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
  return look_at(eye, car.transform.origin, kHelicopterFraming, picture);
}

PerspectiveCamera television_camera(const Shot& shot, const Staging& staging, const CarPose& car,
                                    const Course& course, const Picture& picture) {
  constexpr i32 kOnTower = 3000;  // three heights of camera
  constexpr i32 kOnPlatform = 1800;
  constexpr i32 kOnCameraCar = 1500;
  constexpr int kStationsAhead = 4;  // of a camera that runs ahead of the car
  constexpr i32 kAimHeight = 500;    // above the car's floor
  // A fixed camera stands nearer the road than any board or barrier, so nothing blocks its view.
  constexpr i32 kSetback = 2 * kMetre;
  const Side side = shot.on_right ? Side::kRight : Side::kLeft;
  const Station& stand = course[Station::kInASegment * shot.segment];
  Point eye = stand.beside(side, std::min(kSetback, stand.roadsides[side].barrier / 2)) +
              up(shot.high ? kOnTower : kOnPlatform);
  if (shot.runs_ahead) {
    const Station ahead = course.at(car.along + kStationsAhead * Station::kSteps);
    eye = ahead.centre + times(ahead.right, sign_of(side) * ahead.half_width * 3 / 4) +
          up(kOnCameraCar);
  }
  const Point way = car.transform.origin - eye;
  const i32 distance = to_polar(way.x, way.z).distance;
  const Framing framing = {
      std::clamp(static_cast<i32>(i64{distance} * 1000 / staging.picture_height), 1000, 16'000),
      680};
  PerspectiveCamera camera = look_at(eye, car.transform.origin + up(kAimHeight), framing, picture);
  camera.horizon.x = staging.across.of(kPixel * picture.width);
  camera.clear_air = distance;
  return camera;
}

}  // namespace revs::remastered
