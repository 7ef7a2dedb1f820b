// Lengths in this file are in millimetres, and times in milliseconds.
#include "revs/render/remastered/ceremony.hpp"

#include <cstdlib>

#include "revs/render/livery.hpp"
#include "revs/render/remastered/buildings.hpp"
#include "revs/render/remastered/lettering.hpp"
#include "revs/render/remastered/paints.hpp"

namespace revs::remastered {
namespace {

/// A sine wave of the time, from -kOne to kOne.
i32 wave(i32 now, i32 period, int phase = 0) {
  return sine(modulo(now, period) * kTurn / period + phase);
}

bool is_flag_out(const Scene& scene) {
  const Tick& tick = scene.tick;
  const bool is_past_half_way = 2 * scene.watched().place.along > scene.circuit.lap_length();
  // The game counts a lap a little before or after the car is shown crossing the line.
  const bool has_just_begun = tick.timing.lap != Timing::kNoTime && tick.timing.lap.count < 500;
  return tick.has_finished() ||
         (tick.timing.session == Timing::Session::kRace &&
          tick.own_lap() == tick.timing.race_laps && is_past_half_way && !has_just_begun);
}

/// Draws boxes that move, and so cannot be Props. Later ones cover earlier ones.
class BoxPainter {
 public:
  BoxPainter(const Viewport& viewport, const Transform& space)
      : viewport_(viewport), space_(space) {}

  /// The painter for a limb, which is turned by `angle` about z, from `pivot`.
  BoxPainter jointed(const Point& pivot, int angle) const {
    const Point way = heading(angle);
    return {viewport_, space_.compose({pivot, {way.z, -way.x, 0}, {way.x, way.z, 0}})};
  }

  void quad(const std::array<Point, 4>& corners, Rgb colour) const {
    const auto seen = [&](std::size_t i) { return viewport_.to_camera(space_.apply(corners[i])); };
    const Fraction haze = viewport_.haze(viewport_.distance_to(space_.origin));
    viewport_.quad(seen(0), seen(1), seen(2), seen(3), solid_pixel(viewport_.hazy(colour, haze)));
  }

  /// A box that stands on the point `foot`, with these half sizes across and this height.
  void box(const Point& foot, i32 half_x, i32 height, i32 half_z, Rgb colour) const {
    const Point eye = space_.unrotate(viewport_.camera().eye - space_.origin) - foot;
    const i32 x = eye.x < 0 ? -half_x : half_x;
    const i32 z = eye.z < 0 ? -half_z : half_z;
    const auto face = [&](const Point& from, const Point& one, const Point& other, int percent) {
      const Point start = foot + from;
      quad({start, start + one, start + one + other, start + other},
           viewport_.theme().in_light(colour, Fraction::ratio(percent, 100)));
    };
    if (std::abs(eye.x) > half_x) face({x, 0, -z}, {0, 0, 2 * z}, up(height), 35);
    if (std::abs(eye.z) > half_z) face({-x, 0, z}, {2 * x, 0, 0}, up(height), 70);
    if (eye.y > height) face({-x, height, -z}, {2 * x, 0, 0}, {0, 0, 2 * z}, 90);
  }

  /// A person who faces along z. `raised` is the angle of their arms from hanging down.
  void person(const Point& feet, const Livery& clothes, int raised) const {
    for (const int side : {-1, 1}) {
      box(feet + Point{side * 110, 0, 0}, 95, 820, 100, tone(clothes.body, 85));
      const BoxPainter arm =
          jointed(feet + Point{side * 270, 1340, 0}, side * (kTurn / 2 - raised));
      arm.box({}, 70, 540, 70, clothes.body);
      arm.box(up(540), 75, 130, 75, kWhite);
    }
    box(feet + up(820), 230, 620, 130, clothes.body);
    box(feet + up(1120), 232, 130, 132, clothes.trim);
    box(feet + up(1450), 150, 320, 150, clothes.helmet);
    box(feet + Point{0, 1560, 30}, 125, 110, 125, kNavy);
  }

 private:
  const Viewport& viewport_;
  Transform space_;
};

void draw_confetti(const BoxPainter& painter, i32 now) {
  constexpr int kPieces = 90;
  constexpr i32 kFall = 5000;  // both its height and its time
  for (int piece = 0; piece < kPieces; ++piece) {
    const int phase = random_below(kTurn, piece, 1);
    const Point place = {
        random_below(10'000, piece, 2) - 5000 + wave(now, 1900, phase) * 250 / kOne,
        kFall - (now + random_below(kFall, piece, 3)) % kFall, random_below(3500, piece, 4)};
    const Point across = {wave(now, 700, phase) * 50 / kOne, 14, 0};
    const Point down = {16, -wave(now, 900, phase + kTurn / 4) * 50 / kOne, 0};
    painter.quad({place - across, place + down, place + across, place - down},
                 kBright[piece % kBright.size()]);
  }
}

}  // namespace

int gantry_signals(const Scene& scene) {
  const Timing& timing = scene.tick.timing;
  const int reds = ((1 << timing.red_lights()) - 1) * mask(Signal::kFirstRed);
  const int green = timing.lights == Timing::Lights::kGo ? mask(Signal::kGreen) : 0;
  const bool is_starting = timing.session == Timing::Session::kRace &&
                           (timing.lights != Timing::Lights::kNone || scene.tick.own_lap() == 0);
  return reds | green |
         mask(is_starting          ? Signal::kStartWord
              : is_flag_out(scene) ? Signal::kFinishWord
                                   : Signal::kRacingWord);
}

// The marshal stands on a rostrum, and sweeps the flag out over the road and back.
void draw_chequered_flag(const Viewport& viewport, const Course& course, const Scene& scene) {
  constexpr i32 kSweep = 1100;
  constexpr i32 kRostrum = 2400;
  constexpr i32 kPole = 3000;
  constexpr i32 kSquare = 480;
  constexpr int kColumns = 5;
  constexpr int kRows = 4;
  const Station& line = course[0];
  const Point foot = line.beside(Side::kLeft, kGantrySetback - kMetre);
  if (!is_flag_out(scene) || viewport.distance_to(foot) > viewport.far()) return;
  const BoxPainter painter(viewport, {foot, line.right, up(kOne), Point{} - line.forward()});
  const i32 now = scene.milliseconds();
  painter.box({}, 600, kRostrum, 600, kRed);
  painter.person(up(kRostrum), {kWhite, kOrange, kWhite, kSkin}, kTurn * 3 / 8);

  const BoxPainter pole = painter.jointed({300, kRostrum + 1500, 0},
                                          kTurn / 9 + wave(now, kSweep) * (kTurn / 8) / kOne);
  pole.box({}, 35, kPole, 35, kWhite);
  // The cloth trails behind the pole, and a ripple runs along it.
  const auto cloth = [&](int column, int row) {
    const i32 trail = -wave(now, kSweep, kTurn / 4 - column * kTurn / 24);
    const i32 ripple = wave(now, 370, -column * kTurn / 5) * 40 * column / kOne;
    return Point{trail * kSquare * column / kOne, kPole - row * kSquare + ripple, column * 150};
  };
  for (int square = 0; square < kColumns * kRows; ++square) {
    const int column = square / kRows;
    const int row = square % kRows;
    pole.quad({cloth(column, row), cloth(column + 1, row), cloth(column + 1, row + 1),
               cloth(column, row + 1)},
              (column + row) % 2 == 0 ? 0xFFFFFF : 0x14161C);
  }
  viewport.list().end_group(viewport.distance_to(foot) - kMetre);
}

Transform podium_site(const Course& course) {
  const Station& station = course[kGantryStation + 6];
  return {station.centre, station.right, up(kOne), station.forward()};
}

void draw_podium(const Viewport& viewport, const Transform& site,
                 const std::array<int, 3>& liveries, i32 now) {
  constexpr i32 kStep = 800;  // half of its width
  constexpr std::array<Rgb, 3> kMetals = {0xFFD028, 0xC8D0E0, 0xD08848};
  const BoxPainter painter(viewport, site);
  for (const int place : {2, 1, 0}) {
    // The drivers face the camera, so the second is on their own right.
    const Point foot = {std::array{0, 2 * kStep, -2 * kStep}[place], 0, 0};
    const i32 height = 1050 - 270 * place;
    painter.box(foot, kStep, height, 600, kWhite);
    const char digit = static_cast<char>('1' + place);
    const auto on_front = [&](const Point& flat) {
      return foot + Point{-flat.x, height / 2 + flat.y, 601};
    };
    for_each_text_quad({&digit, 1}, 320, [&](auto a, auto b, auto c, auto d) {
      painter.quad({on_front(a), on_front(b), on_front(c), on_front(d)}, kNavy);
    });

    const i32 cheer = wave(now, 900 + 170 * place);
    const i32 hop = place == 0 ? std::abs(cheer) * 120 / kOne : 0;
    const Point feet = foot + up(height + hop);
    painter.person(feet, kLiveries[liveries[place]],
                   place == 0 ? kTurn * 33 / 64 : kTurn * 3 / 8 + cheer * (kTurn / 16) / kOne);
    // The winner holds a cup overhead, and the others wear medals.
    if (place > 0) {
      painter.box(feet + Point{0, 1000, 20}, 70, 140, 130, kMetals[place]);
      continue;
    }
    painter.box(feet + up(1950), 230, 70, 120, kMetals[place]);
    painter.box(feet + up(2020), 50, 160, 50, kMetals[place]);
    painter.box(feet + up(2180), 190, 340, 140, kMetals[place]);
    painter.box(feet + up(2380), 290, 80, 30, kMetals[place]);
  }
  viewport.list().end_group(viewport.distance_to(site.origin));
  draw_confetti(painter, now);
  viewport.list().end_group(0);
}

}  // namespace revs::remastered
