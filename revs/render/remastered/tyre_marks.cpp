#include "revs/render/remastered/tyre_marks.hpp"

#include "revs/render/remastered/car_model.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/particles.hpp"

namespace revs::remastered {
namespace {

// Ages in this file count the parts of a Fraction of a tick.
constexpr int kTick = Fraction::kParts;
constexpr int kPuffLife = 9 * kTick;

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

/// Draws the mark that one wheel left during one tick, and the puffs along it. `age` is the time
/// since the car was shown at `from`, so the newest mark is still growing.
void draw_track(const Viewport& viewport, const Point& from, const Point& to, int age, int seed,
                bool grass, int width) {
  const Point end = lerp(from, to, Fraction{std::min(age, kTick)});
  const Point aside = times(viewport.rotate(right_of(direction_of(to - from))), width);
  const Point start_seen = viewport.to_camera(from);
  const Point end_seen = viewport.to_camera(end);
  viewport.quad(start_seen - aside, start_seen + aside, end_seen + aside, end_seen - aside,
                kSkyLight, Paint::kShadow);
  viewport.list().end_group(std::min(viewport.distance_to(from), viewport.distance_to(end)) -
                            kMetre);
  constexpr int kPuffs = 3;
  constexpr i32 kPuffSize = 800;
  for (int puff = 0; puff < kPuffs && !viewport.camera().mirrored; ++puff) {
    const int born = (2 * puff + 1) * kTick / (2 * kPuffs);
    Puff{lerp(from, to, Fraction{born}), Fraction::ratio(age - born, kPuffLife), kPuffSize,
         seed * kPuffs + puff, grass ? kDust : kSmoke}
        .draw(viewport);
  }
}

}  // namespace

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
