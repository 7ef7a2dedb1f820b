// Lengths in this file are in millimetres, and times in milliseconds.
#include "revs/render/remastered/particles.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/render/livery.hpp"

namespace revs::remastered {
namespace {

/// A number from `-most` to `most` that looks random.
i32 scatter(i32 most, int seed, int salt) { return random_below(2 * most, seed, salt) - most; }

/// The height of something that is thrown up at `speed` millimetres a second, bounces once at half
/// of that, and then lies still.
i32 bouncing_height(i32 speed, i32 time) {
  constexpr i32 kGravity = 12;  // in metres a second squared; a little more than is true
  for (int flight = 0; flight < 2; ++flight, speed /= 2) {
    const i32 lasts = 2 * speed / kGravity;
    if (time < lasts) return (speed - kGravity * time / 2) * time / 1000;
    time -= lasts;
  }
  return 0;
}

void draw_shard(const Viewport& viewport, const Wreck& wreck, int seed, Rgb colour) {
  constexpr i32 kFlight = 1500;
  const Fraction flown = ease_out(kFlight, wreck.time);
  const Point throw_to = wreck.slide.scaled(Fraction{60 + random_below(260, seed, 1)}) +
                         Point{scatter(3200, seed, 2), 0, scatter(3200, seed, 3)};
  const Point place = wreck.impact + throw_to.scaled(flown) +
                      up(120 + bouncing_height(2500 + random_below(4000, seed, 4), wreck.time));
  const Point centre = viewport.to_camera(place);
  const i32 size = 110 + random_below(220, seed, 5);
  const int tumble = flown.of(scatter(4 * kTurn, seed, 6));
  const Point along = times({cosine(tumble), sine(tumble), 0}, size);
  const Point across = times({-along.y, along.x, 0}, cosine(tumble / 2) / 2 + kOne / 8);
  viewport.polygon(std::array{centre - along, centre + across, centre + along - across},
                   solid_pixel(viewport.theme().in_light(colour, Fraction{200})));
  viewport.list().end_group(viewport.distance_to(place));
}

}  // namespace

void Puff::draw(const Viewport& viewport) const {
  if (age <= Fraction{} || age >= kWhole) return;
  const Point drift = {scatter(size * 3 / 4, seed, 1), size + random_below(size, seed, 2),
                       scatter(size * 3 / 4, seed, 3)};
  const Point place = start + up(size / 5) + drift.scaled(age);
  const Point centre = viewport.to_camera(place);
  const i32 swollen = lerp(size / 3, size, ease_out(Fraction::kParts, age.parts));
  const Fraction left = kWhole - smoothstep(kOneHalf.parts, kWhole.parts, age.parts);
  // A puff also shrinks close to the camera, where it would fill the picture.
  const i32 radius = ramp(kMetre, 4 * kMetre, centre.z).of(left.of(swollen));
  if (radius == 0 || !viewport.may_see(centre, radius)) return;

  // It is an oval that turns as it rises.
  std::array<Point, 12> points;
  const int roll = random_below(kTurn, seed, 4) + age.of(seed % 2 == 0 ? kTurn / 2 : -kTurn / 2);
  const Point major = times({cosine(roll), sine(roll), 0}, radius);
  const Point minor = Point{-major.y, major.x, 0}.scaled(Fraction{205});
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point way = heading(static_cast<int>(i * kTurn / points.size()));
    points[i] = centre + times(major, way.x) + times(minor, way.z);
  }
  viewport.polygon(points, solid_pixel(viewport.theme().in_light(colour, Fraction{200})), paint);
  viewport.list().end_group(viewport.distance_to(place));
}

void draw_wreckage(const Viewport& viewport, const CarPose& car) {
  const Wreck& wreck = *car.wreck;
  const Livery& livery = kLiveries[car.livery];
  constexpr int kShards = 24;
  for (int shard = 0; shard < kShards; ++shard)
    draw_shard(viewport, wreck, shard,
               std::array{livery.body, livery.wings, Rgb{0x24252B}}[shard % 3]);

  // Dust rises along the slide, and then darker smoke pours from the engine.
  constexpr i32 kBetweenPuffs = 55;
  constexpr i32 kPuffLife = 1100;
  constexpr i32 kDustEnds = 600;
  for (i32 born = std::max(wreck.time - kPuffLife, 0) / kBetweenPuffs * kBetweenPuffs;
       born < wreck.time; born += kBetweenPuffs) {
    const int seed = born / kBetweenPuffs;
    const bool is_dust = born < kDustEnds;
    const Rgb smoke = mix(0x50505C, 0xB8B8C4, Fraction{random_below(Fraction::kParts, seed)});
    Puff{wreck.place_at(born) + up(is_dust ? 0 : 600),
         Fraction::ratio(wreck.time - born, kPuffLife),
         is_dust ? 1300 : 1000,
         seed,
         is_dust ? kDust : smoke,
         is_dust ? Paint::kQuarterOpaque : Paint::kHalfOpaque}
        .draw(viewport);
  }
}

// Sparks fly from where the cars touch, and fall behind them. Each is thrown again and again, and
// fewer are thrown as the contact grows old.
void draw_sparks(const Viewport& viewport, const CarPose& car, Span<const CarPose> others,
                 i32 since, i32 now) {
  constexpr int kSparks = 22;
  constexpr i32 kShower = 450;
  constexpr i32 kSparkLife = 240;
  constexpr i32 kStreak = 36;  // a spark is drawn along this much of its flight
  if (since >= kShower) return;
  Point towards = {0, 0, 4 * kMetre};
  for (const CarPose& other : others) {
    const Point way = car.transform.unrotate(other.transform.origin - car.transform.origin);
    if (&other != &car && !other.ghost && ground_distance(way) < ground_distance(towards))
      towards = way;
  }
  const Point source = {std::clamp(towards.x, -850, 850), 300,
                        std::clamp(towards.z / 2, -1500, 1900)};
  const Transform space = viewport.to_camera(car.transform);
  for (int spark = 0; spark < kSparks * (kShower - since) / kShower; ++spark) {
    const i32 clock = now + spark * kSparkLife / kSparks * 7;
    const int seed = spark + kSparks * (clock / kSparkLife);
    const auto flown = [&](i32 time) {
      const Point speed = {scatter(7, seed, 1), 3 + random_below(6, seed, 2),
                           -random_below(12, seed, 3)};
      return space.apply(source + speed.scaled(time, 0) - up(time * time / 60));
    };
    const i32 age = clock % kSparkLife;
    const Point head = flown(age + kStreak);
    const Point thickness = {16, 16, 0};
    viewport.polygon(std::array{flown(age), head - thickness, head + thickness},
                     solid_pixel(mix(0xFFFFD0, 0xFF9020, ramp(0, kSparkLife, age))));
  }
  viewport.list().end_group(viewport.distance_to(car.transform.origin) - 2 * kMetre);
}

}  // namespace revs::remastered
