#include "revs/render/remastered/tyre_marks.hpp"

#include "revs/render/remastered/car_model.hpp"
#include "revs/render/remastered/car_pose.hpp"

namespace revs::remastered {
namespace {

// In 256ths of a tick.
constexpr int kTick = 256;
constexpr int kPuffLife = 9 * kTick;

constexpr Rgb kSmoke = 0xF4F4F8;
constexpr Rgb kDust = 0xC8A868;

Basis car_at(const Course& course, const SkidMarks::Mark& mark) {
  const int station = mark.lap_distance.count / 16;
  const Point forward = heading(mark.yaw);
  Point middle =
      course.unwrap({mark.x * kUnit, 0, mark.z * kUnit}, station) - times(forward, kEyeAhead);
  middle.y = course.at(course.bearings(middle, station).along).centre.y;
  return {middle, right_of(forward), up(kOne), forward};
}

/// It swells and rises, and then thins away to nothing.
void draw_puff(const Stage& stage, const Point& start, int age, int seed, Rgb colour) {
  constexpr std::array<ScreenPoint, 7> kOutline = {
      {{100, 0}, {62, 70}, {-22, 88}, {-90, 39}, {-90, -39}, {-22, -88}, {62, -70}}};
  const Point drift = {chance(1400, seed, 1) - 700, 700 + chance(600, seed, 2),
                       chance(1400, seed, 3) - 700};
  const Point place = start + up(160) + drift.scaled(age * 256 / kPuffLife, 8);
  const i32 swollen = 130 + (500 + chance(350, seed)) * age / kPuffLife;
  const Point centre = stage.view(place);
  // Close to the camera it would fill the picture.
  const i32 radius = between(swollen, 0, ramp(kPuffLife / 2, kPuffLife, age)) *
                     ramp(kMetre, 4 * kMetre, centre.z) / 256;
  if (radius == 0 || !stage.sees(centre, radius)) return;
  std::array<Point, kOutline.size()> points;
  const int flip = seed % 2 * 2 - 1;
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] =
        centre + Point{flip * kOutline[i].x * radius / 100, kOutline[i].y * radius / 100, 0};
  stage.polygon(points, solid_pixel(colour), Paint::kMist);
  stage.list().end_group(stage.range_to(place));
}

/// One wheel's way through one tick, `age` after that tick began to show.
void draw_track(const Stage& stage, const Point& from, const Point& to, int age, int seed,
                bool grass, int width) {
  const Point end = between(from, to, std::min(age, kTick));
  const Point aside = times(stage.turn(right_of(direction_of(to - from))), width);
  const Point start_seen = stage.view(from);
  const Point end_seen = stage.view(end);
  stage.quad(start_seen - aside, start_seen + aside, end_seen + aside, end_seen - aside, 0,
             Paint::kShadow);
  stage.list().end_group(std::min(stage.range_to(from), stage.range_to(end)) - kMetre);
  for (const int share : {kTick / 4, kTick * 3 / 4}) {
    if (age > share && age - share < kPuffLife && !stage.lens().mirrored)
      draw_puff(stage, between(from, to, share), age - share, seed * 3 + share / 128,
                stage.theme().in_light(grass ? kDust : kSmoke, 200));
  }
}

}  // namespace

void draw_crash(const Stage& stage, const Basis& car, int time) {
  constexpr int kPuffs = 18;
  for (int puff = 0; puff < kPuffs; ++puff) {
    const int age = time - kTick / 2 - puff * kTick / 3;
    const Point start =
        car.place(times(heading(puff * kTurn * 5 / kPuffs), 1100) + Point{0, 0, 900});
    if (age > 0 && age < kPuffLife)
      draw_puff(stage, start, age, puff,
                stage.theme().in_light(puff % 3 == 0 ? kSmoke : kDust, 200));
  }
}

void draw_tyre_marks(const Stage& stage, const Course& course, const FreeCar& car) {
  const SkidMarks& trail = *car.skid_marks;
  const Span<const SkidMarks::Mark> marks = trail.marks();
  for (std::size_t i = 1; i < marks.size(); ++i) {
    const SkidMarks::Mark& mark = marks[i];
    const Point near = course[mark.lap_distance.count / 16].centre;
    if (trail.age(marks[i - 1]) != trail.age(mark) + 1 ||
        stage.apparent(kMetre, stage.range_to(near)) < 3 ||
        !stage.sees(stage.view(near), 30 * kMetre))
      continue;
    const Basis from = car_at(course, marks[i - 1]);
    const Basis to = car_at(course, mark);
    if (range(to.origin - from.origin) > 12 * kMetre) continue;
    const bool grass = (mark.causes & SkidMarks::kGrass) != 0;
    // The picture reaches a tick's record a tick later.
    const int age = trail.age(mark) * kTick + car.since_tick.parts;
    for (int wheel = 0; wheel < 4; ++wheel) {
      const bool front = wheel >= 2;
      if ((mark.causes &
           (front ? SkidMarks::kFrontSkid : SkidMarks::kRearSkid | SkidMarks::kGrass)) == 0)
        continue;
      const Point patch = {wheel % 2 == 0 ? -kWheelTrack : kWheelTrack, 0,
                           front ? kFrontAxle : kRearAxle};
      draw_track(stage, from.place(patch), to.place(patch), age, 4 * mark.tick + wheel, grass,
                 front ? 70 : 100);
    }
  }
}

}  // namespace revs::remastered
