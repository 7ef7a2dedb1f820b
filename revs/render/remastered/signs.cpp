#include "revs/render/remastered/signs.hpp"

namespace revs::remastered {
namespace {

// The bits of a segment's flags.
constexpr int kSmallMarker = 0;
constexpr int kRightMarker = 3;
constexpr int kLeftMarker = 4;
constexpr int kRedMarker = 5;

constexpr Rgb kWhite = 0xF8F6F0;
constexpr Rgb kRed = 0xE8342C;

/// One of a Rectangle's measures: half as much again as the game's, to be read from a higher seat.
constexpr i32 kMeasure = 22;
constexpr i32 kLeg = 700;

int nearest_station(const Course& course, const Vector& place) {
  int nearest = 0;
  i32 least = INT32_MAX;
  for (int station = 0; station < course.size(); station += 2) {
    const i32 distance = range(course.unwrap(place, station) - course[station].centre);
    if (distance >= least) continue;
    least = distance;
    nearest = station;
  }
  return nearest;
}

void draw_board(const Stage& stage, const Signs::Board& board, const Shapes& shapes,
                const Point& foot, int haze) {
  const std::array<Rgb, 4> palette = {0x1C2030, kRed, board.white, 0x20A050};
  const Shape& shape = shapes[std::min<int>(board.shape, kBlankSign)];
  int lowest = 0;
  for (const Rectangle& part : shape.rectangles()) lowest = std::min(lowest, part.bottom);
  const i32 leg = board.shape == kCornerMarker ? 0 : kLeg;
  const auto fill = [&](i32 left, i32 right, i32 bottom, i32 top, Rgb colour) {
    stage.quad(foot + Point{left, bottom, 0}, foot + Point{right, bottom, 0},
               foot + Point{right, top, 0}, foot + Point{left, top, 0},
               solid_pixel(stage.hazy(colour, haze)));
  };
  const auto draw_shape = [&](const Shape& parts) {
    const auto measure = [&board](int measures) { return measures * kMeasure * board.scale / 16; };
    for (const Rectangle& part : parts.rectangles()) {
      const i32 bottom = leg + measure(part.bottom - lowest);
      const i32 top = leg + measure(part.top - lowest);
      const i32 rim =
          part.edge == part.fill ? 0 : std::min(measure(3), measure(part.right - part.left) / 4);
      if (rim > 0) fill(measure(part.left), measure(part.right), bottom, top, palette[part.edge]);
      fill(measure(part.left) + rim, measure(part.right) - rim, bottom, top, palette[part.fill]);
    }
  };
  if (leg > 0) fill(-50, 50, 0, leg + 200, 0x606878);
  draw_shape(shape);
  if (board.shape > kBlankSign && board.shape < kShapeCount) draw_shape(shapes[board.shape]);
}

}  // namespace

Signs::Signs(const Circuit& circuit, const Course& course) {
  for (const Sign& sign : circuit.signs()) {
    const int station = nearest_station(course, sign.position);
    Point foot = course.unwrap(sign.position, station);
    foot.y = course[station].centre.y;
    boards_.push_back({foot, sign.shape, 16, kWhite});
  }
  // A marker stands two verges out from the road.
  for (int segment = 0; segment < circuit.length(); ++segment) {
    const u8 flags = circuit[segment].flags;
    for (const Hand hand : kHands) {
      if (!emu::bit(flags, hand == kRight ? kRightMarker : kLeftMarker)) continue;
      const int kind = flags & (hand == kRight ? 5 : 3);
      const int verges = kind < 2 ? 1 : kind % 2 == 0 ? 4 : 2;
      const i32 offset = 2 * Station::kVerge * verges >> emu::bit(flags, kSmallMarker);
      boards_.push_back({course[2 * segment].beside(hand, offset), kCornerMarker, 12,
                         emu::bit(flags, kRedMarker) ? kRed : kWhite});
    }
  }
}

void Signs::draw(const Stage& stage, const Shapes& shapes) const {
  const i32 furthest = std::min(stage.far(), stage.distance_for(2 * kMetre, 1));
  for (const Board& board : boards_) {
    const i32 distance = stage.range_to(board.foot);
    const Point foot = stage.view(board.foot);
    if (distance > furthest || !stage.sees(foot, 2 * kMetre)) continue;
    draw_board(stage, board, shapes, foot, stage.haze(distance));
    stage.list().end_group(distance);
  }
}

}  // namespace revs::remastered
