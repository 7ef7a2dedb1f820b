#include "revs/render/remastered/signs.hpp"

#include "revs/render/remastered/lettering.hpp"

namespace revs::remastered {
namespace {

// The bits of a segment's flags.
constexpr int kSmallMarker = 0;
constexpr int kRightMarker = 3;
constexpr int kLeftMarker = 4;
constexpr int kRedMarker = 5;

constexpr Rgb kSignWhite = 0xF8F6F0;
constexpr Rgb kSignBlack = 0x1C2030;
constexpr Rgb kSignRed = 0xE8342C;

/// One of a Rectangle's measures: half as much again as the game's, to be read from a higher seat.
constexpr i32 kMeasure = 22;
constexpr i32 kGamesVerge = 480;
constexpr i32 kLonger = 500;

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

int turn_after(const Course& course, int station) {
  i32 sum = 0;
  for (int ahead = 0; ahead < 48; ++ahead) sum += course[station + ahead].bend;
  return sum < 0 ? -1 : 1;
}

class BoardPainter {
 public:
  BoardPainter(const Stage& stage, const Signs::Board& board, const Point& foot, i32 distance)
      : stage_(stage), board_(board), foot_(foot), distance_(distance) {}

  void draw(const Shapes& shapes) {
    const Shape& shape = shapes[std::min<int>(board_.shape, kBlankSign)];
    for (const Rectangle& part : shape.rectangles()) lowest_ = std::min(lowest_, part.bottom);
    draw_shape(shape);
    if (board_.shape > kBlankSign && board_.shape < kShapeCount) draw_shape(shapes[board_.shape]);

    // The game leaves these two bare, which so close to would look unfinished.
    if (shape.rectangles().empty() || stage_.apparent(kMetre, distance_) < 4) return;
    const Rectangle& face = *std::max_element(
        shape.rectangles().begin(), shape.rectangles().end(),
        [](const Rectangle& a, const Rectangle& b) { return a.right - a.left < b.right - b.left; });
    const Point middle = {measure(face.left + face.right) / 2,
                          (height(face.bottom) + height(face.top)) / 2, 0};
    if (board_.shape == kCornerMarker) draw_chevron(middle, measure(face.top - face.bottom) / 3);
    if (board_.shape != kStraightSign) return;
    letter("REVS", measure(face.right - face.left) / 5,
           [&](const Point& a, const Point& b, const Point& c, const Point& d) {
             quad(middle + a, middle + b, middle + c, middle + d, kSignWhite);
           });
  }

 private:
  i32 measure(int measures) const { return measures * kMeasure * board_.scale / 16; }
  /// A sign is raised, and its legs lengthened.
  i32 height(int measures) const {
    const bool raised = board_.shape != kCornerMarker && measures != lowest_;
    return measure(measures - lowest_) + (raised ? kLonger : 0);
  }

  void quad(const Point& a, const Point& b, const Point& c, const Point& d, Rgb colour) const {
    stage_.quad(foot_ + a, foot_ + b, foot_ + c, foot_ + d,
                solid_pixel(stage_.hazy(colour, stage_.haze(distance_))));
  }

  void draw_shape(const Shape& shape) const {
    const std::array<Rgb, 4> palette = {kSignBlack, kSignRed, board_.white, 0x20A050};
    for (const Rectangle& part : shape.rectangles()) {
      const auto fill = [&](i32 inset, Rgb colour) {
        const i32 left = measure(part.left) + inset;
        const i32 right = measure(part.right) - inset;
        const i32 bottom = height(part.bottom);
        const i32 top = height(part.top);
        quad({left, bottom, 0}, {right, bottom, 0}, {right, top, 0}, {left, top, 0}, colour);
      };
      const i32 rim =
          part.edge == part.fill ? 0 : std::min(measure(3), measure(part.right - part.left) / 4);
      if (rim > 0) fill(0, palette[part.edge]);
      fill(rim, palette[part.fill]);
    }
  }

  void draw_chevron(const Point& middle, i32 size) const {
    const Point step = {board_.turn * size * 3 / 4, 0, 0};
    for (const i32 rise : {-size, size})
      quad(middle, middle + step, middle + up(rise), middle + up(rise) - step,
           board_.white == kSignWhite ? kSignBlack : kSignWhite);
  }

  const Stage& stage_;
  const Signs::Board& board_;
  Point foot_;
  i32 distance_;
  int lowest_ = 0;
};

}  // namespace

Signs::Signs(const Circuit& circuit, const Course& course) {
  for (const Sign& sign : circuit.signs()) {
    const int station = nearest_station(course, sign.position);
    Point foot = course.unwrap(sign.position, station);
    foot.y = course[station].centre.y;
    boards_.push_back({foot, sign.shape, 16, kSignWhite, 0});
  }
  // A marker stands two verges out from the road.
  for (int segment = 0; segment < circuit.length(); ++segment) {
    const u8 flags = circuit[segment].flags;
    for (const Hand hand : kHands) {
      if (!emu::bit(flags, hand == kRight ? kRightMarker : kLeftMarker)) continue;
      const int kind = flags & (hand == kRight ? 5 : 3);
      const int verges = kind < 2 ? 1 : kind % 2 == 0 ? 4 : 2;
      const i32 offset = 2 * kGamesVerge * verges >> emu::bit(flags, kSmallMarker);
      boards_.push_back({course[2 * segment].beside(hand, offset), kCornerMarker, 12,
                         emu::bit(flags, kRedMarker) ? kSignRed : kSignWhite,
                         turn_after(course, 2 * segment)});
    }
  }
}

void Signs::draw(const Stage& stage, const Shapes& shapes) const {
  const i32 furthest = std::min(stage.far(), stage.distance_for(2 * kMetre, 1));
  for (const Board& board : boards_) {
    const i32 distance = stage.range_to(board.foot);
    const Point foot = stage.view(board.foot);
    if (distance > furthest || !stage.sees(foot, 2 * kMetre)) continue;
    BoardPainter(stage, board, foot, distance).draw(shapes);
    stage.list().end_group(distance);
  }
}

}  // namespace revs::remastered
