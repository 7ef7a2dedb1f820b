#include "revs/render/remastered/cockpit.hpp"

#include <array>

#include "revs/model/text.hpp"
#include "revs/render/livery.hpp"
#include "revs/render/remastered/lettering.hpp"
#include "revs/render/speedometer.hpp"

namespace revs::remastered {
namespace {

constexpr Rgb kBlack = 0x0E1016;
constexpr Rgb kPanel = 0x242834;
constexpr Rgb kDialYellow = 0xFFD028;
constexpr Rgb kDialWhite = 0xF4F4F4;

constexpr Fraction kCowlSunshine = {180};

// These, and the bare coordinates below, are in thousandths of the picture's height.
constexpr i32 kMirrorHalfWidth = 122;
constexpr i32 kMirrorHalfHeight = 48;
constexpr ScreenPoint kDial = {0, 912};
constexpr i32 kDialRadius = 78;

/// The point that is `radius` from `middle`, at an angle clockwise from straight up.
ScreenPoint around(const ScreenPoint& middle, int angle, i32 radius) {
  return {middle.x + ((sine(angle) * radius + kOne / 2) >> kSineBits),
          middle.y - ((cosine(angle) * radius + kOne / 2) >> kSineBits)};
}

/// The angle of the rev counter's needle. `reading` is in tens of rpm, and the dial goes up to
/// 8,000 rpm.
constexpr int dial_angle(int reading) { return (reading - 400) * (kTurn * 68 / 100) / 800; }

}  // namespace

Cockpit::Cockpit(DisplayList& list, const Picture& picture, const Theme& theme, const SceneCar& own)
    : list_(list),
      width_(picture.width),
      height_(picture.height),
      own_(own),
      body_(theme.in_light(kLiveries[own.livery].body, kCowlSunshine)),
      trim_(theme.in_light(kLiveries[own.livery].trim, kCowlSunshine)) {}

ScreenPoint Cockpit::screen(const Place& place) const {
  return {kPixel * width_ / 2 + place.x * kPixel * height_ / 1000,
          place.y * kPixel * height_ / 1000};
}

void Cockpit::polygon(std::initializer_list<Place> corners, Rgb colour) const {
  std::transform(corners.begin(), corners.end(), list_.corner_buffer(),
                 [this](const Place& place) { return screen(place); });
  list_.commit(corners.size(), solid_pixel(colour));
}

void Cockpit::disc(const Place& middle, i32 radius, Rgb colour) const {
  ScreenPoint* const points = list_.corner_buffer();
  const int count = radius * height_ > 25'000 ? 32 : 16;
  for (int i = 0; i < count; ++i)
    points[i] = around(screen(middle), i * kTurn / count, radius * kPixel * height_ / 1000);
  list_.commit(count, solid_pixel(colour));
}

// A line is never thinner than a pixel. The screen's x and y stand in for a Point's x and z, to
// find the direction across it.
void Cockpit::line(const Place& from, const Place& to, i32 width, Rgb colour) const {
  const ScreenPoint a = screen(from);
  const ScreenPoint b = screen(to);
  const Point aside = times(right_of(direction_of({b.x - a.x, 0, b.y - a.y})),
                            std::max(kPixel / 2 + 1, kPixel / 2 * width * height_ / 1000));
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

// Small text is rounded to a whole number of pixels for each step of the font's grid, to keep it
// crisp.
void Cockpit::text(std::string_view words, const Place& middle, i32 height, Rgb colour) const {
  constexpr i32 kStepPixels = kPixel * kGlyphHeight;
  i32 size = height * kPixel * height_ / 1000;
  if (size < 3 * kStepPixels)
    size = std::max(1, (size + kStepPixels / 3) / kStepPixels) * kStepPixels;
  const ScreenPoint at = {screen(middle).x / kPixel * kPixel + kPixel / 2,
                          screen(middle).y / kPixel * kPixel + kPixel / 2};
  const auto flat = [&at](const Point& point) {
    return ScreenPoint{at.x + point.x, at.y - point.y};
  };
  for_each_text_quad(words, size,
                     [&](const Point& a, const Point& b, const Point& c, const Point& d) {
                       list_.polygon({flat(a), flat(b), flat(c), flat(d)}, solid_pixel(colour));
                     });
}

void Cockpit::draw(const CarState& car, bool kilometres) const {
  draw_cowl();
  draw_rev_counter(own_.free ? own_.free->revs : car.revs);
  // The gear is shown to the left of the rev counter, and the speed to the right. Both are inside
  // the circle that the gloves sweep.
  constexpr Place kGear = {-122, 968};
  constexpr Place kSpeed = {128, 968};
  rounded_box(kGear, 40, 28, 8, kBlack);
  rounded_box(kSpeed, 48, 28, 8, kBlack);
  text(std::string_view("RN12345").substr(static_cast<std::size_t>(car.gear), 1), kGear, 38,
       kDialYellow);
  text(Text() << speedometer_reading(own_.speed, kilometres), kSpeed, 28, kDialWhite);
  draw_wheel();
  for (const Side side : kSides) {
    rounded_box(mirror_middle(side), kMirrorHalfWidth + 11, kMirrorHalfHeight + 11, 18,
                tone(body_, 85));
  }
}

void Cockpit::draw_cowl() const {
  for (const Side side : kSides) {
    const int sign = sign_of(side);
    const Place mirror = mirror_middle(side);
    // The mirror's stalk, and then three panels of bodywork.
    line({mirror.x - sign * 50, mirror.y + 30}, {sign * 440, 960}, 16, tone(body_, 60));
    polygon({{sign * 60, 742}, {sign * 200, 765}, {sign * 270, 900}, {sign * 60, 900}}, body_);
    polygon({{sign * 200, 765}, {sign * 360, 850}, {sign * 300, 1000}, {sign * 200, 900}},
            tone(body_, 91 + 3 * sign));
    polygon({{sign * 360, 850}, {sign * 550, 1000}, {sign * 300, 1000}},
            tone(body_, 80 + 5 * sign));
  }
  // The stripe down the middle, and then the instrument panel inside its black rim.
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
  // The red band begins at 6,000 rpm.
  for (int reading = 600; reading < 800; reading += 50)
    polygon({mark(reading, 80), mark(reading, 96), mark(reading + 50, 96), mark(reading + 50, 80)},
            0xE8342C);
  const bool fine = height_ > 300;
  for (int reading = 0; reading <= 800; reading += fine ? 50 : 100) {
    line(mark(reading, reading % 100 == 0 ? 77 : 87), mark(reading, 96), 3, kDialWhite);
    if (fine && reading % 200 == 0)
      text(std::string_view("02468").substr(reading / 200, 1), mark(reading, 56), 14, kDialWhite);
  }
  // Each of the game's revs is 60 rpm.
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
  // The rim is drawn in steps of this many degrees, and has a yellow mark at the top.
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
  for (const int sign : {-1, 1}) {
    // A sleeve, a glove, its shaded edge, and the lines between its fingers.
    polygon({at(sign * 72, 245), at(sign * 72, 335), at(sign * 125, 420), at(sign * 150, 260)},
            tone(body_, 80));
    polygon({at(sign * 50, 262), at(sign * 49, 300), at(sign * 53, 328), at(sign * 69, 345),
             at(sign * 88, 335), at(sign * 88, 235), at(sign * 59, 235)},
            0xF2EFE8);
    polygon({at(sign * 50, 262), at(sign * 88, 262), at(sign * 88, 235), at(sign * 59, 235)},
            0xC4C8D4);
    for (int finger = 55; finger < 72; finger += 6)
      line(at(sign * finger, 285), at(sign * (finger + 1), 330), 3, 0x9AA0B4);
  }
}

/// In a narrow picture the mirrors move inwards, to stay in view.
Cockpit::Place Cockpit::mirror_middle(Side side) const {
  return {sign_of(side) * std::min(660, 500 * width_ / height_ - kMirrorHalfWidth - 16), 812};
}

Window Cockpit::mirror(Side side) const {
  const Place middle = mirror_middle(side);
  const ScreenPoint top_left = screen({middle.x - kMirrorHalfWidth, middle.y - kMirrorHalfHeight});
  const ScreenPoint bottom_right =
      screen({middle.x + kMirrorHalfWidth, middle.y + kMirrorHalfHeight});
  const auto pixel = [](i32 place) { return static_cast<i16>(pixel_from(place)); };
  return {pixel(top_left.x), pixel(top_left.y), pixel(bottom_right.x), pixel(bottom_right.y)};
}

void Cockpit::draw_mirror_rim(Side side) const {
  constexpr i32 kCorner = 16;
  const Place middle = mirror_middle(side);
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
