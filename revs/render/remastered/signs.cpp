#include "revs/render/remastered/signs.hpp"

#include "revs/render/remastered/lettering.hpp"

namespace revs::remastered {
namespace {

constexpr Rgb kSignWhite = 0xF8F6F0;
constexpr Rgb kSignBlack = 0x1C2030;
constexpr Rgb kSignRed = 0xE8342C;

/// The unit of a Rectangle, in millimetres. It is half as much again as in the game, so that a sign
/// can be read from this view's higher cameras.
constexpr i32 kMeasure = 22;
/// The width of a plain verge in the game.
constexpr i32 kGamesVerge = 480;
constexpr i32 kExtraLegLength = 500;

int nearest_station(const Course& course, const Vector& place) {
  int nearest = 0;
  i32 least = INT32_MAX;
  const auto search = [&](int first, int end, int stride) {
    for (int station = std::max(first, 0); station < std::min(end, course.size());
         station += stride) {
      const i32 distance = ground_distance(course.unwrap(place, station) - course[station].centre);
      if (distance >= least) continue;
      least = distance;
      nearest = station;
    }
  };
  constexpr int kRoughly = 12;  // in stations
  search(0, course.size(), kRoughly);
  search(nearest - kRoughly, nearest + kRoughly, 2);
  return nearest;
}

/// Which way the road turns in the next 110 m: 1 for right, and -1 for left.
int turn_after(const Course& course, int station) {
  i32 sum = 0;
  for (int ahead = 0; ahead < 48; ++ahead) sum += course[station + ahead].bend;
  return sum < 0 ? -1 : 1;
}

class BoardPainter {
 public:
  BoardPainter(const Viewport& viewport, const Signs::Board& board, const Point& foot, i32 distance)
      : viewport_(viewport), board_(board), foot_(foot), distance_(distance) {}

  void draw(const Shapes& shapes) {
    const Shape& shape = shapes[std::min<int>(board_.shape, kBlankSign)];
    for (const Rectangle& part : shape.rectangles()) lowest_ = std::min(lowest_, part.bottom);
    if (board_.shape == kCornerMarker)
      viewport_.cutout(foot_, 40, kExtraLegLength, solid_pixel(kSignBlack));
    draw_shape(shape);
    if (board_.shape > kBlankSign && board_.shape < kShapeCount) draw_shape(shapes[board_.shape]);

    // The game leaves corner markers and the sign for a straight blank. At this resolution that
    // looks unfinished, so a marker gets a chevron, and the sign gets the game's name.
    if (shape.rectangles().empty() || viewport_.apparent_size(kMetre, distance_) < 4) return;
    const Rectangle& face = *std::max_element(
        shape.rectangles().begin(), shape.rectangles().end(),
        [](const Rectangle& a, const Rectangle& b) { return a.right - a.left < b.right - b.left; });
    const Point middle = {measure(face.left + face.right) / 2,
                          (height(face.bottom) + height(face.top)) / 2, 0};
    if (board_.shape == kCornerMarker) draw_chevron(middle, measure(face.top - face.bottom) / 3);
    if (board_.shape != kStraightSign) return;
    for_each_text_quad("REVS", measure(face.right - face.left) / 5,
                       [&](const Point& a, const Point& b, const Point& c, const Point& d) {
                         quad(middle + a, middle + b, middle + c, middle + d, kSignWhite);
                       });
  }

 private:
  i32 measure(int measures) const { return measures * kMeasure * board_.scale / 16; }
  /// The height above the ground of one of the shape's coordinates. All of a sign but its feet is
  /// raised, which lengthens its legs. A corner marker has none, and is raised on to a post.
  i32 height(int measures) const {
    const bool raised = board_.shape == kCornerMarker || measures != lowest_;
    return measure(measures - lowest_) + (raised ? kExtraLegLength : 0);
  }

  void quad(const Point& a, const Point& b, const Point& c, const Point& d, Rgb colour) const {
    viewport_.quad(foot_ + a, foot_ + b, foot_ + c, foot_ + d,
                   solid_pixel(viewport_.hazy(colour, viewport_.haze(distance_))));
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

  const Viewport& viewport_;
  const Signs::Board& board_;
  Point foot_;  // in camera space
  i32 distance_;
  int lowest_ = 0;  // the bottom of the shape, in its own units
};

}  // namespace

Signs::Signs(const Circuit& circuit, const Course& course) {
  for (const Sign& sign : circuit.signs()) {
    const int station = nearest_station(course, sign.position);
    Point foot = course.unwrap(sign.position, station);
    foot.y = course[station].centre.y;
    boards_.push_back({foot, sign.shape, 16, kSignWhite, 0});
  }
  // A corner marker stands two verges out from the road, or one if it is small.
  for (int segment = 0; segment < circuit.length(); ++segment) {
    const SegmentFlags flags(circuit[segment].flags);
    const int station = Station::kInASegment * segment;
    for (const Side side : kSides) {
      if (!flags.has_marker(side)) continue;
      const i32 verge = kGamesVerge * static_cast<int>(flags.verge(side));
      const i32 offset = flags.marker_is_small() ? verge : 2 * verge;
      boards_.push_back({course[station].beside(side, offset), kCornerMarker, 12,
                         flags.marker_is_red() ? kSignRed : kSignWhite,
                         turn_after(course, station)});
    }
  }
}

void Signs::draw(const Viewport& viewport, const Shapes& shapes) const {
  const i32 furthest = std::min(viewport.far(), viewport.distance_for(2 * kMetre, 1));
  for (const Board& board : boards_) {
    const i32 distance = viewport.distance_to(board.foot);
    const Point foot = viewport.to_camera(board.foot);
    if (distance > furthest || !viewport.may_see(foot, 2 * kMetre)) continue;
    BoardPainter(viewport, board, foot, distance).draw(shapes);
    viewport.list().end_group(distance);
  }
}

}  // namespace revs::remastered
