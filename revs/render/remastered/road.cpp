#include "revs/render/remastered/road.hpp"

namespace revs::remastered {
namespace {

constexpr int kBlock = 16;  // stations, which share a level of detail

constexpr Rgb kPaint = 0xF4F2EA;
constexpr Rgb kKerbRed = 0xE0342E;
constexpr Rgb kGravel = 0xE2C88E;
constexpr Rgb kSteel = 0xDADCDC;
constexpr std::array<Rgb, 4> kBanners = {0xE23A34, 0x1F5FC4, 0xF8C62A, 0x17936A};

/// A station, in the camera's terms.
struct Rib {
  const Station* station;
  int number;
  Point centre;
  Point right;
  i32 distance;

  /// To the right of the centre.
  Point at(i32 offset) const {
    return {centre.x + static_cast<i32>(i64{right.x} * offset >> kSineBits), centre.y,
            centre.z + static_cast<i32>(i64{right.z} * offset >> kSineBits)};
  }
  Point beside(Hand hand, i32 offset) const {
    return at(sign_of(hand) * (station->half_width + offset));
  }
  const Station::Side& side(Hand hand) const { return station->sides[hand]; }
};

/// The colours that are the same for every stretch.
struct Palette {
  explicit Palette(const Theme& theme)
      : lawn(mix(theme.lawn[0], theme.lawn[1], 128)),
        gravel(theme.in_light(kGravel, 180)),
        paint(theme.in_light(kPaint, 190)),
        kerb(theme.in_light(kKerbRed, 190)) {}

  Rgb lawn;
  Rgb gravel;
  Rgb paint;
  Rgb kerb;
};

/// From one rib to the next. Each pattern fades out before it becomes too fine to draw.
class Stretch {
 public:
  Stretch(const Stage& stage, const Palette& palette, const Rib& from, const Rib& to, int stride)
      : stage_(stage),
        palette_(palette),
        from_(from),
        to_(to),
        stride_(stride),
        haze_(stage.haze(from.distance)),
        pixels_(stage.apparent(Station::kSpacing, from.distance)),
        depth_(std::max(from.distance, to.distance) + from.station->half_width + 2 * kMetre) {
    const Point forward = forward_of(from.right);
    faces_eye_ =
        i64{from.centre.y} * dot(to.centre, forward) < i64{to.centre.y} * dot(from.centre, forward);
  }

  void draw_side(Hand hand, const Land* land) const;
  void draw_surface(const Course& course) const;

 private:
  Pixel ground(Rgb colour) const { return ground_pixel(stage_.hazy(colour, haze_)); }
  /// 256 while a station is more than twice this many pixels long, and 0 below that many.
  int clarity(int pixels) const { return ramp(pixels, 2 * pixels, pixels_); }

  void strip(i32 from_left, i32 from_right, i32 to_left, i32 to_right, Rgb colour) const {
    stage_.quad(from_.at(from_left), from_.at(from_right), to_.at(to_right), to_.at(to_left),
                ground(colour));
  }
  void side_strip(Hand hand, i32 from_inner, i32 from_outer, i32 to_inner, i32 to_outer,
                  Rgb colour) const {
    stage_.quad(from_.beside(hand, from_inner), from_.beside(hand, from_outer),
                to_.beside(hand, to_outer), to_.beside(hand, to_inner), ground(colour));
  }
  /// Between two offsets, and two shares of the way along.
  void patch(i32 left, i32 right, int start, int end, Rgb colour) const {
    const auto corner = [this](i32 offset, int share) {
      return between(from_.at(offset), to_.at(offset), share);
    };
    stage_.quad(corner(left, start), corner(right, start), corner(right, end), corner(left, end),
                ground(colour));
  }

  void draw_gravel(Hand hand) const;
  void draw_barrier(Hand hand, const Point& start, const Point& end, i32 distance) const;
  void draw_wear(Rgb asphalt) const;
  void draw_edge(Hand hand, const Course& course) const;
  void draw_grid(const Course& course) const;

  const Stage& stage_;
  const Palette& palette_;
  const Rib& from_;
  const Rib& to_;
  int stride_;
  int haze_;
  i32 pixels_;  // to a station, seen from the side
  i32 depth_;
  bool faces_eye_ = false;
};

void Stretch::draw_side(Hand hand, const Land* land) const {
  const Theme& theme = stage_.theme();
  const Point start = from_.beside(hand, from_.side(hand).barrier);
  const Point end = to_.beside(hand, to_.side(hand).barrier);
  const i32 start_range = stage_.range_to(from_.station->beside(hand, from_.side(hand).barrier));
  const i32 end_range = stage_.range_to(to_.station->beside(hand, to_.side(hand).barrier));
  const i32 depth = std::max({depth_ + 100, start_range, end_range});
  const i32 nearest = std::min(start_range, end_range);

  if (land) {
    const auto& [start_hem, start_drop] = land->hem(from_.number, hand);
    const auto& [end_hem, end_drop] = land->hem(to_.number, hand);
    const Point from = stage_.view(start_hem);
    const Point to = stage_.view(end_hem);
    const i32 hem_range = std::max(stage_.range_to(start_hem), stage_.range_to(end_hem));
    if (std::max(start_drop, end_drop) > kMetre && sign_of(hand) * dot(from, from_.right) < 0) {
      // It closes what would be a gap under the grass. A lower road's grass hides its foot.
      stage_.quad(from, to, to - up(end_drop + kMetre), from - up(start_drop + kMetre),
                  ground(tone(theme.meadow, 92)));
      stage_.list().end_group(hem_range + 16 * kMetre);
    }
    stage_.quad(start, from, to, end, ground(theme.meadow));
    // From below, a bank hides what stands on the road above it.
    const bool bank = !faces_eye_ && from_.centre.y > 2 * kMetre &&
                      sign_of(hand) * dot(from_.centre, from_.right) < 0;
    stage_.list().end_group(bank ? nearest - 6 * kMetre : std::max(depth, hem_range));
  }
  if (faces_eye_) {
    const Rgb stripe =
        mix(palette_.lawn, theme.lawn[from_.number / 4 % 2], stride_ > 4 ? 0 : clarity(4));
    stage_.quad(from_.beside(hand, 0), start, end, to_.beside(hand, 0), ground(stripe));
    if (from_.side(hand).gravel + to_.side(hand).gravel > 0) draw_gravel(hand);
    stage_.list().end_group(depth);
  }
  if (stage_.sees(start, (stride_ + 1) * 2 * Station::kSpacing))
    draw_barrier(hand, start, end, nearest);
}

void Stretch::draw_gravel(Hand hand) const {
  const auto edge = [hand](const Rib& rib, int outwards) {
    const Station::Side& side = rib.side(hand);
    const int rounded = side.gravel * (512 - side.gravel) / 256;
    return side.barrier * (144 + outwards * 92 * rounded / 256) / 256;
  };
  side_strip(hand, edge(from_, -1), edge(from_, 1), edge(to_, -1), edge(to_, 1), palette_.gravel);
}

void Stretch::draw_barrier(Hand hand, const Point& start, const Point& end, i32 distance) const {
  const int facing = dot(start, from_.right) < 0 ? 1 : -1;
  const int sunshine =
      110 + std::max(0, facing * dot(from_.station->right, stage_.sun())) * 120 / kOne;
  const int haze = stage_.haze(distance);
  const i32 height = stage_.apparent(kMetre, distance);
  const auto colour = [&](Rgb plain) {
    return solid_pixel(stage_.hazy(stage_.theme().in_light(plain, sunshine), haze));
  };
  const auto band = [&](const Point& from, const Point& to, i32 bottom, i32 top, Rgb plain) {
    stage_.quad(from + up(bottom), to + up(bottom), to + up(top), from + up(top), colour(plain),
                distance < stage_.lens().clearing ? Paint::kMist : Paint::kSolid);
  };
  const int stripes = stride_ > 4 ? 0 : clarity(4);
  const bool odd = from_.number / 4 % 2 != 0;
  if (from_.station->pits) {
    band(start, end, -100, 1200, kPaint);
    if (odd && stripes > 0)
      band(start, end, 250, 950,
           mix(kPaint, kBanners[chance(kBanners.size(), from_.number / 4, hand)], stripes));
  } else if (from_.side(hand).gravel > 80) {
    band(start, end, -100, 1300, mix(mix(kKerbRed, kPaint, 128), odd ? kKerbRed : kPaint, stripes));
  } else {
    band(start, end, -100, 1050, kSteel);
    const int rails = ramp(5, 10, height);
    if (rails > 0) band(start, end, 480, 580, mix(kSteel, 0x8D96A6, rails));
    if (rails > 0 && stride_ <= 2 && from_.number % 2 == 0)
      band(start, between(start, end, 16 / stride_), -100, 1100, mix(kSteel, 0x59606E, rails));
  }
  stage_.list().end_group(distance);
}

void Stretch::draw_surface(const Course& course) const {
  if (!faces_eye_ || !stage_.sees(from_.centre, from_.station->half_width + 3 * kMetre +
                                                    stride_ * Station::kSpacing))
    return;
  const i32 from_edge = from_.station->half_width + Station::kVerge;
  const i32 to_edge = to_.station->half_width + Station::kVerge;
  const Rgb asphalt = stage_.theme().asphalt;
  strip(-from_edge, from_edge, -to_edge, to_edge, asphalt);
  draw_wear(asphalt);
  for (const Hand hand : kHands) draw_edge(hand, course);
  if (from_.station->pits || from_.number > course.size() - 90) draw_grid(course);
  stage_.list().end_group(depth_);
}

// RGB565 has few greys, so the worn line is whole steps darker, and narrows away in the distance.
void Stretch::draw_wear(Rgb asphalt) const {
  constexpr Rgb kStep = 0x080808;
  if (stage_.lens().mirrored || pixels_ < 5) return;
  const auto follow_line = [this](i32 offset, i32 half_width, int pixels, Rgb colour) {
    const auto width = [&](const Rib& rib) {
      return half_width *
             ramp(pixels, 2 * pixels, stage_.apparent(Station::kSpacing, rib.distance)) / 256;
    };
    const i32 from = from_.station->line + offset;
    const i32 to = to_.station->line + offset;
    strip(from - width(from_), from + width(from_), to - width(to_), to + width(to_), colour);
  };
  follow_line(0, 1500, 6, asphalt - kStep);
  if (pixels_ < 14) return;
  for (const i32 wheel : {-660, 660}) follow_line(wheel, 230, 16, asphalt - 2 * kStep);
  // Flecks give a sense of speed.
  for (int fleck = 0; stride_ == 1 && pixels_ > 36 && fleck < 4; ++fleck) {
    const i32 offset =
        chance(2 * from_.station->half_width, from_.number, fleck) - from_.station->half_width;
    const i32 width = (15 + chance(45, from_.number, fleck + 4)) * clarity(36) / 256;
    const int start = chance(128, from_.number, fleck + 8);
    patch(offset - width, offset + width, start, start + 128,
          fleck % 2 == 0 ? asphalt + kStep : asphalt - 2 * kStep);
  }
}

void Stretch::draw_edge(Hand hand, const Course& course) const {
  constexpr i32 kLineStart = -200;
  constexpr i32 kKerbStart = -340;
  if (pixels_ >= 3)
    side_strip(hand, kLineStart, 0, kLineStart, 0,
               mix(stage_.theme().asphalt, palette_.paint, clarity(3)));
  const i32 kerb = from_.side(hand).kerb;
  if (kerb == 0) return;
  // It tapers into the white line at each end.
  const bool first = course[from_.number - 1].sides[hand].kerb == 0;
  const i32 start = first ? 0 : kerb;
  const i32 end = to_.side(hand).kerb;
  const i32 inner_start = first ? kLineStart : kKerbStart;
  const i32 inner_end = end == 0 ? kLineStart : kKerbStart;
  const int stripes = stride_ > 2 ? 0 : clarity(9);
  const Rgb pink = mix(palette_.kerb, palette_.paint, 110);
  side_strip(hand, inner_start, start, inner_end, end, mix(pink, palette_.kerb, stripes));
  if (stripes == 0) return;
  const auto corner = [&](i32 from, i32 to, int half) {
    return between(from_.beside(hand, from), to_.beside(hand, to), 128 * half / stride_);
  };
  for (int half = 1; half < 2 * stride_; half += 2) {
    stage_.quad(corner(inner_start, inner_end, half), corner(start, end, half),
                corner(start, end, half + 1), corner(inner_start, inner_end, half + 1),
                ground(mix(pink, palette_.paint, stripes)));
  }
}

// The game lines cars up every four stations, from four before the line, left and right in turn.
void Stretch::draw_grid(const Course& course) const {
  if (stride_ > 2) return;
  const i32 half_width = from_.station->half_width;
  const int whole = 256 / stride_;
  const Rgb paint = mix(stage_.theme().asphalt, palette_.paint, clarity(8));
  if (from_.number == 0) {
    constexpr int kSquares = 16;
    patch(-half_width, half_width, 0, whole * 3 / 4, 0x282830);
    for (int square = 0; square < 3 * kSquares; ++square) {
      const int row = square / kSquares;
      const int column = square % kSquares;
      const auto offset = [half_width](int line) {
        return half_width * (2 * line - kSquares) / kSquares;
      };
      if ((row + column) % 2 != 0)
        patch(offset(column), offset(column + 1), row * whole / 4, (row + 1) * whole / 4, paint);
    }
  }
  for (int i = 0; i < stride_; ++i) {
    const int before_line = course.size() - from_.number - i + 1;
    if (before_line % 4 != 0 || before_line > 4 * kDrivers) continue;
    const i32 middle = half_width * (before_line % 8 == 4 ? 3 : -3) / 8;
    const int front = (i + 1) * whole;
    patch(middle - 1100, middle + 1100, front - whole / 12, front, paint);
    for (const i32 side : {-1100, 960})
      patch(middle + side, middle + side + 140, front - whole * 2 / 3, front, paint);
  }
}

/// As long as its chords stray from the road by no more than a pixel or so.
int stride_for(const Stage& stage, const Station& middle, i32 distance) {
  const i32 pixels = stage.apparent(Station::kSpacing, distance);
  const int stride = pixels > 22 ? 1 : pixels > 8 ? 2 : pixels > 3 ? 4 : pixels > 1 ? 8 : kBlock;
  return std::abs(middle.bend) > 2 * Course::kGentleBend ? std::min(stride, 4) : stride;
}

}  // namespace

void draw_road(const Stage& stage, const Course& course, const Land& land) {
  const Palette palette(stage.theme());
  const Land* const hems = stage.lens().mirrored ? nullptr : &land;
  const i32 width = (hems ? Course::kMostRoom : Course::kFence) + 8 * kMetre;
  const auto rib = [&](int number) {
    const Station& station = course[number];
    return Rib{&station, number % course.size(), stage.view(station.centre),
               stage.turn(station.right), stage.range_to(station.centre)};
  };
  for (int first = 0; first < course.size(); first += kBlock) {
    const Station& middle = course[first + kBlock / 2];
    const i32 distance = stage.range_to(middle.centre);
    if (distance > stage.far() ||
        !stage.sees(stage.view(middle.centre), width + kBlock * Station::kSpacing))
      continue;
    const int stride =
        stride_for(stage, middle, std::max(0, distance - kBlock / 2 * Station::kSpacing));
    const int end = std::min(first + kBlock, course.size());
    Rib from = rib(first);
    for (int number = first; number < end; number += stride) {
      const Rib to = rib(std::min(number + stride, end));
      const Stretch stretch(stage, palette, from, to, stride);
      for (const Hand hand : kHands) {
        if (stage.sees(from.at(sign_of(hand) * width / 2),
                       width / 2 + 2 * stride * Station::kSpacing))
          stretch.draw_side(hand, hems);
      }
      stretch.draw_surface(course);
      from = to;
    }
  }
}

}  // namespace revs::remastered
