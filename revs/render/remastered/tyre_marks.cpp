#include "revs/render/remastered/tyre_marks.hpp"

#include "revs/render/remastered/car_model.hpp"
#include "revs/render/remastered/car_pose.hpp"

namespace revs::remastered {
namespace {

// Ages in this file count the parts of a Fraction of a tick.
constexpr int kTick = Fraction::kParts;
constexpr int kPuffLife = 9 * kTick;

constexpr Rgb kSmoke = 0xF4F4F8;
constexpr Rgb kDust = 0xC8A868;
constexpr Fraction kPuffSunshine = {200};

int station_of(const SkidMarks::Mark& mark) {
  return mark.lap_distance.count / (kLapDistanceSegment / Station::kInASegment);
}

/// Where the car stood when a mark was recorded.
Transform car_at(const Course& course, const SkidMarks::Mark& mark) {
  const int station = station_of(mark);
  const Point forward = heading(mark.yaw);
  Point middle =
      course.unwrap({mark.x * kUnit, 0, mark.z * kUnit}, station) - times(forward, kEyeAhead);
  middle.y = course.at(course.locate(middle, station).along).centre.y;
  return {middle, right_of(forward), up(kOne), forward};
}

/// Draws one puff of smoke or dust. It swells and drifts upwards, and then shrinks to nothing.
void draw_puff(const Viewport& viewport, const Point& start, int age, int seed, Rgb colour) {
  constexpr std::array<ScreenPoint, 7> kOutline = {
      {{100, 0}, {62, 70}, {-22, 88}, {-90, 39}, {-90, -39}, {-22, -88}, {62, -70}}};
  const Point drift = {random_below(1400, seed, 1) - 700, 700 + random_below(600, seed, 2),
                       random_below(1400, seed, 3) - 700};
  const Point place = start + up(160) + drift.scaled(Fraction::ratio(age, kPuffLife));
  const i32 swollen = 130 + (500 + random_below(350, seed)) * age / kPuffLife;
  const Point centre = viewport.to_camera(place);
  // A puff also shrinks close to the camera, where it would fill the picture.
  const i32 radius =
      ramp(kMetre, 4 * kMetre, centre.z).of(lerp(swollen, 0, ramp(kPuffLife / 2, kPuffLife, age)));
  if (radius == 0 || !viewport.may_see(centre, radius)) return;
  std::array<Point, kOutline.size()> points;
  const int flip = seed % 2 * 2 - 1;
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] =
        centre + Point{flip * kOutline[i].x * radius / 100, kOutline[i].y * radius / 100, 0};
  viewport.polygon(points, solid_pixel(colour), Paint::kQuarterOpaque);
  viewport.list().end_group(viewport.distance_to(place));
}

/// Draws the mark that one wheel left during one tick, and two puffs along it. `age` is the time
/// since the car was shown at `from`, so the newest mark is still growing.
void draw_track(const Viewport& viewport, const Point& from, const Point& to, int age, int seed,
                bool grass, int width) {
  const Point end = lerp(from, to, Fraction{std::min(age, kTick)});
  const Point aside = times(viewport.rotate(right_of(direction_of(to - from))), width);
  const Point start_seen = viewport.to_camera(from);
  const Point end_seen = viewport.to_camera(end);
  viewport.quad(start_seen - aside, start_seen + aside, end_seen + aside, end_seen - aside, 0,
                Paint::kShadow);
  viewport.list().end_group(std::min(viewport.distance_to(from), viewport.distance_to(end)) -
                            kMetre);
  for (const int share : {kTick / 4, kTick * 3 / 4}) {
    if (age > share && age - share < kPuffLife && !viewport.camera().mirrored)
      draw_puff(viewport, lerp(from, to, Fraction{share}), age - share,
                seed * 3 + share / (kTick / 2),
                viewport.theme().in_light(grass ? kDust : kSmoke, kPuffSunshine));
  }
}

}  // namespace

void draw_crash(const Viewport& viewport, const Transform& car, Fraction time) {
  constexpr int kPuffs = 18;
  for (int puff = 0; puff < kPuffs; ++puff) {
    const int age = time.parts - kTick / 2 - puff * kTick / 3;
    const Point start =
        car.apply(times(heading(puff * kTurn * 5 / kPuffs), 1100) + Point{0, 0, 900});
    if (age > 0 && age < kPuffLife)
      draw_puff(viewport, start, age, puff,
                viewport.theme().in_light(puff % 3 == 0 ? kSmoke : kDust, kPuffSunshine));
  }
}

void draw_tyre_marks(const Viewport& viewport, const Course& course, const FreeCar& car) {
  const SkidMarks& skid_marks = *car.skid_marks;
  const Span<const SkidMarks::Mark> marks = skid_marks.marks();
  for (std::size_t i = 1; i < marks.size(); ++i) {
    const SkidMarks::Mark& mark = marks[i];
    const Point near = course[station_of(mark)].centre;
    // Join only marks from consecutive ticks, and only if they might be seen.
    if (skid_marks.age(marks[i - 1]) != skid_marks.age(mark) + 1 ||
        viewport.apparent_size(kMetre, viewport.distance_to(near)) < 3 ||
        !viewport.may_see(viewport.to_camera(near), 30 * kMetre))
      continue;
    const Transform from = car_at(course, marks[i - 1]);
    const Transform to = car_at(course, mark);
    if (ground_distance(to.origin - from.origin) > 12 * kMetre) continue;
    const bool grass = (mark.causes & SkidMarks::kGrass) != 0;
    // The picture lags a tick behind the game, so the car is still on its way to the newest mark.
    const int age = skid_marks.age(mark) * kTick + car.since_tick.parts;
    for (int wheel = 0; wheel < 4; ++wheel) {
      const bool front = wheel >= 2;
      if ((mark.causes &
           (front ? SkidMarks::kFrontSkid : SkidMarks::kRearSkid | SkidMarks::kGrass)) == 0)
        continue;
      const Point patch = {wheel % 2 == 0 ? -kWheelTrack : kWheelTrack, 0,
                           front ? kFrontAxle : kRearAxle};
      draw_track(viewport, from.apply(patch), to.apply(patch), age, 4 * mark.tick + wheel, grass,
                 front ? 70 : 100);
    }
  }
}

}  // namespace revs::remastered
