#include "revs/render/remastered/cockpit.hpp"

#include <array>

#include "revs/model/text.hpp"
#include "revs/render/livery.hpp"
#include "revs/render/remastered/lettering.hpp"

namespace revs::remastered {
namespace {

constexpr Rgb kBlack = 0x0E1016;
constexpr Rgb kPanel = 0x242834;
constexpr Rgb kDialYellow = 0xFFD028;
constexpr Rgb kDialWhite = 0xF4F4F4;

constexpr i32 kMirrorHalfWidth = 122;
constexpr i32 kMirrorHalfHeight = 48;
constexpr ScreenPoint kDial = {0, 912};
constexpr i32 kDialRadius = 78;

/// Clockwise from straight up.
ScreenPoint around(const ScreenPoint& middle, int angle, i32 radius) {
  return {middle.x + ((sine(angle) * radius + kOne / 2) >> kSineBits),
          middle.y - ((cosine(angle) * radius + kOne / 2) >> kSineBits)};
}

/// In hundredths of the dial's numbers, which go up to eight.
constexpr int dial_angle(int reading) { return (reading - 400) * (kTurn * 68 / 100) / 800; }

}  // namespace

Cockpit::Cockpit(DisplayList& list, const Picture& picture, const Theme& theme, const SceneCar& own)
    : list_(list),
      width_(picture.width),
      height_(picture.height),
      own_(own),
      body_(theme.in_light(kLiveries[own.driver].body, 180)),
      trim_(theme.in_light(kLiveries[own.driver].trim, 180)) {}

ScreenPoint Cockpit::screen(const Place& place) const {
  return {8 * width_ + place.x * 16 * height_ / 1000, place.y * 16 * height_ / 1000};
}

void Cockpit::polygon(std::initializer_list<Place> corners, Rgb colour) const {
  std::transform(corners.begin(), corners.end(), list_.room(),
                 [this](const Place& place) { return screen(place); });
  list_.take(corners.size(), solid_pixel(colour));
}

void Cockpit::disc(const Place& middle, i32 radius, Rgb colour) const {
  ScreenPoint* const points = list_.room();
  const int count = radius * height_ > 25'000 ? 32 : 16;
  for (int i = 0; i < count; ++i)
    points[i] = around(screen(middle), i * kTurn / count, radius * 16 * height_ / 1000);
  list_.take(count, solid_pixel(colour));
}

// Never thinner than a pixel.
void Cockpit::line(const Place& from, const Place& to, i32 width, Rgb colour) const {
  const ScreenPoint a = screen(from);
  const ScreenPoint b = screen(to);
  const Point aside = times(right_of(direction_of({b.x - a.x, 0, b.y - a.y})),
                            std::max(9, 8 * width * height_ / 1000));
  list_.polygon({{a.x - aside.x, a.y - aside.z},
                 {a.x + aside.x, a.y + aside.z},
                 {b.x + aside.x, b.y + aside.z},
                 {b.x - aside.x, b.y - aside.z}},
                solid_pixel(colour));
}

void Cockpit::rounded_box(const Place& middle, i32 half_width, i32 half_height, i32 corner,
                          Rgb colour) const {
  const i32 left = middle.x - half_width;
  const i32 right = middle.x + half_width;
  const i32 top = middle.y - half_height;
  const i32 bottom = middle.y + half_height;
  polygon({{left + corner, top},
           {right - corner, top},
           {right, top + corner},
           {right, bottom - corner},
           {right - corner, bottom},
           {left + corner, bottom},
           {left, bottom - corner},
           {left, top + corner}},
          colour);
}

// Small letters are a whole number of pixels to each step of the font, and so are crisp.
void Cockpit::text(std::string_view words, const Place& middle, i32 height, Rgb colour) const {
  constexpr i32 kStepPixels = 16 * kGlyphHeight;
  i32 size = height * 16 * height_ / 1000;
  if (size < 3 * kStepPixels)
    size = std::max(1, (size + kStepPixels / 3) / kStepPixels) * kStepPixels;
  const ScreenPoint at = {screen(middle).x / 16 * 16 + 8, screen(middle).y / 16 * 16 + 8};
  const auto flat = [&at](const Point& point) {
    return ScreenPoint{at.x + point.x, at.y - point.y};
  };
  letter(words, size, [&](const Point& a, const Point& b, const Point& c, const Point& d) {
    list_.polygon({flat(a), flat(b), flat(c), flat(d)}, solid_pixel(colour));
  });
}

void Cockpit::draw(const CarState& car, bool kilometres) const {
  draw_cowl();
  draw_rev_counter(own_.free ? own_.free->revs : car.revs);
  for (const i32 x : {-150, 150}) rounded_box({x, 950}, 58, 34, 8, kBlack);
  text(std::string_view("RN12345").substr(static_cast<std::size_t>(car.gear), 1), {-150, 950}, 42,
       kDialYellow);
  const int speed = own_.speed.count * (kilometres ? 293 : 182) / (100 * 256);
  text(Text() << speed, {150, 950}, 32, kDialWhite);
  draw_wheel();
  for (const Hand hand : kHands) {
    rounded_box(mirror_middle(hand), kMirrorHalfWidth + 11, kMirrorHalfHeight + 11, 18,
                tone(body_, 85));
  }
}

void Cockpit::draw_cowl() const {
  for (const Hand hand : kHands) {
    const int side = sign_of(hand);
    const Place mirror = mirror_middle(hand);
    line({mirror.x - side * 50, mirror.y + 30}, {side * 440, 960}, 16, tone(body_, 60));
    polygon({{side * 60, 742}, {side * 200, 765}, {side * 270, 900}, {side * 60, 900}}, body_);
    polygon({{side * 200, 765}, {side * 360, 850}, {side * 300, 1000}, {side * 200, 900}},
            tone(body_, 91 + 3 * side));
    polygon({{side * 360, 850}, {side * 550, 1000}, {side * 300, 1000}},
            tone(body_, 80 + 5 * side));
  }
  polygon({{-60, 742}, {60, 742}, {85, 820}, {-85, 820}}, trim_);
  polygon({{-410, 1000},
           {-300, 865},
           {-170, 800},
           {-60, 783},
           {60, 783},
           {170, 800},
           {300, 865},
           {410, 1000}},
          kBlack);
  polygon({{-385, 1000},
           {-288, 878},
           {-165, 815},
           {-60, 798},
           {60, 798},
           {165, 815},
           {288, 878},
           {385, 1000}},
          kPanel);
}

void Cockpit::draw_rev_counter(Revs revs) const {
  const auto mark = [](int reading, int percent) {
    return around(kDial, dial_angle(reading), kDialRadius * percent / 100);
  };
  disc(kDial, kDialRadius + 7, 0xA8B0C0);
  disc(kDial, kDialRadius, kBlack);
  for (int reading = 600; reading < 800; reading += 50)
    polygon({mark(reading, 80), mark(reading, 96), mark(reading + 50, 96), mark(reading + 50, 80)},
            0xE8342C);
  const bool fine = height_ > 300;
  for (int reading = 0; reading <= 800; reading += fine ? 50 : 100) {
    line(mark(reading, reading % 100 == 0 ? 77 : 87), mark(reading, 96), 3, kDialWhite);
    if (fine && reading % 200 == 0)
      text(std::string_view("02468").substr(reading / 200, 1), mark(reading, 56), 14, kDialWhite);
  }
  const int reading = std::min(6 * revs.count, 830);
  line(mark(reading, -20), mark(reading, 88), 6, 0xFF8A20);
  disc(kDial, 11, 0x555B6A);
}

void Cockpit::draw_wheel() const {
  static constexpr Place kHub = {0, 1085};
  constexpr int kDegree = kTurn / 360;
  const int turn = std::clamp(own_.free ? own_.free->steering.count : 0, -kTurn / 5, kTurn / 5);
  const auto at = [turn](int degrees, i32 radius) {
    return around(kHub, turn + degrees * kDegree, radius);
  };
  constexpr int kStep = 10;
  for (int degrees = -150; degrees < 150; degrees += kStep) {
    if (std::abs(degrees * kDegree + turn) > kTurn / 4) continue;
    polygon(
        {at(degrees, 262), at(degrees + kStep, 262), at(degrees + kStep, 286), at(degrees, 286)},
        0x14161C);
    polygon(
        {at(degrees, 286), at(degrees + kStep, 286), at(degrees + kStep, 300), at(degrees, 300)},
        0x464A58);
  }
  polygon({at(-2, 261), at(2, 261), at(2, 299), at(-2, 299)}, kDialYellow);
  for (const int side : {-1, 1}) {
    polygon({at(side * 72, 245), at(side * 72, 335), at(side * 125, 420), at(side * 150, 260)},
            tone(body_, 80));
    polygon({at(side * 50, 262), at(side * 49, 300), at(side * 53, 328), at(side * 69, 345),
             at(side * 88, 335), at(side * 88, 235), at(side * 59, 235)},
            0xF2EFE8);
    polygon({at(side * 50, 262), at(side * 88, 262), at(side * 88, 235), at(side * 59, 235)},
            0xC4C8D4);
    for (int finger = 55; finger < 72; finger += 6)
      line(at(side * finger, 285), at(side * (finger + 1), 330), 3, 0x9AA0B4);
  }
}

Cockpit::Place Cockpit::mirror_middle(Hand hand) const {
  return {sign_of(hand) * std::min(660, 500 * width_ / height_ - kMirrorHalfWidth - 16), 812};
}

Window Cockpit::mirror(Hand hand) const {
  const Place middle = mirror_middle(hand);
  const ScreenPoint top_left = screen({middle.x - kMirrorHalfWidth, middle.y - kMirrorHalfHeight});
  const ScreenPoint bottom_right =
      screen({middle.x + kMirrorHalfWidth, middle.y + kMirrorHalfHeight});
  const auto pixel = [](i32 place) { return static_cast<i16>(pixel_from(place)); };
  return {pixel(top_left.x), pixel(top_left.y), pixel(bottom_right.x), pixel(bottom_right.y)};
}

void Cockpit::draw_mirror_rim(Hand hand) const {
  constexpr i32 kCorner = 16;
  const Place middle = mirror_middle(hand);
  for (const int x : {-1, 1}) {
    for (const int y : {-1, 1}) {
      const Place corner = {middle.x + x * (kMirrorHalfWidth + 2),
                            middle.y + y * (kMirrorHalfHeight + 2)};
      const Place across = {corner.x - x * kCorner, corner.y};
      const Place down = {corner.x, corner.y - y * kCorner};
      polygon({corner, across, down}, tone(body_, 85));
      line(across, down, 5, kBlack);
      line(across, {middle.x, corner.y}, 5, kBlack);
      line(down, {corner.x, middle.y}, 5, kBlack);
    }
  }
}

}  // namespace revs::remastered
