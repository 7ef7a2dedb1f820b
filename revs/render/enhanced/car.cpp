#include "revs/render/enhanced/car.hpp"

#include <cstdlib>
#include <functional>

namespace revs {
namespace {

/// A car that is nearer than this is drawn as a solid. Further off, its depth would make less than
/// a pixel of difference. The game itself changes from one shape to four at 768 units.
constexpr i32 kSolidWithin = 1500 * kUnit;

/// One of the game's four shapes. `back` is where the game puts it, and `front` is how far it is
/// extended. Both are in the game's units, forwards from the rear wing.
struct CarPart {
  ShapeNumber shape;
  int back;
  int front;
};
constexpr std::array<CarPart, 4> kCarParts = {
    {{kRearWing, 0, 7}, {kRearTyres, 15, 27}, {kBodyAndHelmet, 30, 37}, {kFrontTyres, 60, 71}}};

// Heights from the centre of the car's shapes, in shape units (shapes.hpp).
constexpr int kGround = -34;
constexpr int kFloorPan = -28;

/// The colour number that the game's shapes use for a car's bodywork.
constexpr int kBodyColour = 1;

/// A cuboid: a rectangle in shape units, extended along the car from `back` to `front`, which are
/// as in CarPart.
struct Block {
  Rectangle face;
  int back;
  int front;
};

/// The blocks of one of the car's parts.
class Blocks {
 public:
  static constexpr std::size_t kMost = Shape::kMostRectangles + 8;

  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only the first count_ are read
  Blocks(const CarPart& part, const Shape& shape) {
    for (const Rectangle& face : shape.rectangles()) {
      const bool strut = part.shape == kRearWing && face.top - face.bottom > face.right - face.left;
      add({face, part.back, strut ? part.back + 2 : part.front});
      if (part.shape == kBodyAndHelmet && face.fill == kBodyColour) add_chassis(face);
    }
  }

  Span<const Block> all() const { return {blocks_.data(), count_}; }

  /// Whether the blocks join up across the car's centre line. A pair of tyres does not.
  bool are_one_solid() const {
    return std::any_of(all().begin(), all().end(), [](const Block& block) {
      return block.face.left < 0 && block.face.right > 0;
    });
  }

 private:
  void add(const Block& block) {
    if (count_ < blocks_.size()) blocks_[count_++] = block;
  }

  /// Extends the body down to the floor and along to both axles. The rear tyres hide all of this
  /// from behind, which is why the game has no shape for it.
  void add_chassis(const Rectangle& body) {
    const CarPart& seat = kCarParts[2];
    constexpr int kNoseStep = 48;  // the nose is lower ahead of here
    const auto add_length = [&](int top, int back, int front) {
      add({{body.left, body.right, kFloorPan, top, body.fill, body.edge}, back, front});
    };
    add_length(body.top, kCarParts[1].front, seat.back);
    add_length(body.bottom, seat.back, seat.front);
    add_length(body.top - 2, seat.front, kNoseStep);
    add_length(body.bottom, kNoseStep, kCarParts[3].back);
  }

  std::size_t count_ = 0;
  std::array<Block, kMost> blocks_;
};

/// Draws one near car as blocks, the furthest first. Each block shows at most three faces: a side,
/// an end, and a "deck", which is its top or its underside.
class SolidCar {
 public:
  SolidCar(const Car& car, const Sighting& centre, const Palette& palette,
           const Projection& projection, Painter& painter)
      : centre_(centre.place),
        forward_(projection.turn(car.direction)),
        right_{forward_.z, 0, -forward_.x},
        palette_(palette),
        projection_(projection),
        painter_(painter) {
    const auto towards_eye = [this](const Vector& way) {
      return static_cast<i32>(-(i64{centre_.x} * way.x + i64{centre_.z} * way.z) / kLength);
    };
    const i32 ahead = towards_eye(forward_);
    const auto climb = static_cast<i32>(i64{forward_.y} * ahead / kLength);
    eye_ = {towards_eye(right_) * 32 / kShapeWidthOf32, (-centre_.y - climb) / kShapeHeightOfOne,
            ahead / kUnit};
  }

  /// The parts lie one behind another, so working inwards from both ends of the car towards the eye
  /// draws the further parts first.
  void draw(const Shapes& shapes) const {
    constexpr std::array<int, 3> kBetweenParts = {kCarParts[1].back, kCarParts[1].front,
                                                  kCarParts[3].back};
    for (int rear = 0, front = 3; rear <= front;) {
      const bool eye_is_ahead = rear < front && eye_.z > kBetweenParts[rear];
      const CarPart& part = kCarParts[eye_is_ahead ? rear++ : front--];
      draw(Blocks(part, shapes[part.shape]));
    }
  }

 private:
  static constexpr i32 kLength = kSegmentLength;  // of forward_ and right_

  void draw(const Blocks& blocks) const {
    const Span<const Block> all = blocks.all();
    // A key's low byte is the block's index, inverted, so that equally remote blocks keep their
    // order.
    std::array<u32, Blocks::kMost> keys{};
    for (u32 i = 0; i < all.size(); ++i) keys[i] = remoteness(all[i]) << 8 | (255 - i);
    std::sort(keys.begin(), keys.begin() + all.size(), std::greater<>());
    const bool one_solid = blocks.are_one_solid();
    for (u32 i = 0; i < all.size(); ++i) {
      const Block& block = all[255 - (keys[i] & 0xFF)];
      painter_.begin_solid();
      draw(block);
      if (!one_solid || i + 1 == all.size()) painter_.end_solid(palette_[block.face.fill]);
    }
  }

  /// A sort key that is greater for a block that must be drawn sooner. It compares distances from
  /// the eye along the car, then across it, then up it.
  u32 remoteness(const Block& block) const {
    const auto gap = [](int eye, int low, int high) {
      // Bringing the eye in to the car's own size keeps the order, and makes each gap fit a byte.
      const int near_eye = std::clamp(eye, -127, 127);
      return static_cast<u32>(std::clamp(std::max(low - near_eye, near_eye - high), 0, 255));
    };
    return gap(eye_.z, block.back, block.front) << 16 |
           gap(eye_.x, block.face.left, block.face.right) << 8 |
           gap(eye_.y, block.face.bottom, block.face.top);
  }

  void draw(const Block& block) const {
    const Rectangle& face = block.face;
    const bool from_left = eye_.x < face.left;
    const bool from_behind = eye_.z < block.back;
    const int near_x = from_left ? face.left : face.right;
    const int far_x = from_left ? face.right : face.left;
    const int near_z = from_behind ? block.back : block.front;
    const int far_z = from_behind ? block.front : block.back;
    const UprightEdge corner = edge_at(near_x, near_z);
    const UprightEdge along = edge_at(near_x, far_z);
    const UprightEdge across = edge_at(far_x, near_z);

    const bool has_side = from_left || eye_.x > face.right;
    const bool has_end = from_behind || eye_.z > block.front;
    const int deck = eye_.y > face.top ? face.top : face.bottom;
    if ((eye_.y > face.top || eye_.y < face.bottom) &&
        draw_deck(corner, along, across, deck, face.fill)) {
      if (has_side) draw_lip(corner, along, face, deck);
      if (has_end) draw_lip(corner, across, face, deck);
    }
    if (has_side) draw_side(corner, along, face);
    if (has_end) draw_end(corner, across, face);
  }

  /// An upright edge of a block, which stays upright on the screen. A "wall" is the face between
  /// two.
  struct UprightEdge {
    Vector place;  // from the eye, at the height of the shapes' centre
    i32 x;         // on the screen, in subpixels
    i32 rise;      // the elevation that each unit of height adds, with 12 bits of fraction
  };

  UprightEdge edge_at(const Vector& place) const {
    const Polar polar = to_polar(place.x, place.z);
    return {place, projection_.x(polar.bearing),
            (kElevationScale << 12) / std::max(polar.distance, kUnit)};
  }

  /// The edge that is `x` shape units to the right of the car's centre, and `z` of the game's units
  /// ahead.
  UprightEdge edge_at(int x, int z) const {
    constexpr int kBits = 24;
    constexpr int kBitsOf32 = 5;
    constexpr i32 kPerLength = (1 << kBits) / kLength;
    return edge_at(centre_ + right_.scaled(x * kShapeWidthOf32 * kPerLength, kBits + kBitsOf32) +
                   forward_.scaled(z * kUnit * kPerLength, kBits));
  }

  int row(const UprightEdge& at, int y) const {
    const i64 elevation = i64{at.place.y + y * kShapeHeightOfOne} * at.rise >> 12;
    return projection_.row(static_cast<i32>(std::clamp<i64>(elevation, -kSteepest, kSteepest)));
  }

  static Sighting sight(const Vector& place, int y) {
    return Projection::sight(place + Vector{0, y * kShapeHeightOfOne, 0});
  }

  void paint(const std::array<Sighting, 4>& corners, int colour) const {
    painter_.polygon(Outline(projection_, corners).points(), palette_[colour]);
  }

  static bool in_front(const UprightEdge& a, const UprightEdge& b) {
    return std::min(a.place.z, b.place.z) >= Projection::kNear;
  }

  /// Whether the wall between two edges is, to within a pixel, a box on the screen.
  bool is_level(const UprightEdge& a, const UprightEdge& b, const Rectangle& face) const {
    return in_front(a, b) && std::abs(row(a, face.bottom) - row(b, face.bottom)) <= 1 &&
           std::abs(row(a, face.top) - row(b, face.top)) <= 1;
  }

  /// The column at which a wall ends. If that end is behind the eye, the column is beyond whichever
  /// side of the picture the wall leaves by.
  static int column(const UprightEdge& end, const UprightEdge& other) {
    if (end.place.z >= Projection::kNear) return pixel_from(end.x);
    const bool on_left = i64{end.place.x} * other.place.z < i64{other.place.x} * end.place.z;
    return on_left ? -Coverage::kColumns : Coverage::kColumns;
  }

  static std::array<Sighting, 4> wall(const Vector& a, const Vector& b, const Rectangle& face) {
    return {sight(a, face.bottom), sight(b, face.bottom), sight(b, face.top), sight(a, face.top)};
  }

  void draw_wall(const Vector& a, const Vector& b, const Rectangle& face, int colour) const {
    paint(wall(a, b, face), colour);
  }

  /// Draws the deck, unless it is seen too nearly edge on to show. Returns whether it was drawn.
  bool draw_deck(const UprightEdge& corner, const UprightEdge& along, const UprightEdge& across,
                 int y, int colour) const {
    const int near = row(corner, y);
    if (std::abs(row(along, y) - near) + std::abs(row(across, y) - near) <= 1) return false;
    paint({sight(corner.place, y), sight(along.place, y),
           sight(along.place + across.place - corner.place, y), sight(across.place, y)},
          colour);
    return true;
  }

  /// A wall that is drawn as a box may stop a row short of its deck, where the blocks behind would
  /// show. This fills that row, by drawing the half of the wall that is next to the deck as a
  /// polygon.
  void draw_lip(const UprightEdge& a, const UprightEdge& b, const Rectangle& face, int deck) const {
    const int short_by = (row(a, deck) - row(b, deck)) * (deck == face.top ? 1 : -1);
    if (short_by != 1 || !is_level(a, b, face)) return;
    Rectangle half = face;
    (deck == face.top ? half.bottom : half.top) = (face.bottom + face.top) >> 1;
    draw_wall(a.place, b.place, half, face.fill);
  }

  void draw_end(const UprightEdge& a, const UprightEdge& b, const Rectangle& face) const {
    // The game gives a rectangle a border down each side. `edge` is that border's width, in 4096ths
    // of the face's. On a very near car it is limited to about one of the game's pixels.
    const int widest = std::max(a.place.z, std::abs(a.place.x)) * 4;
    const int edge = std::clamp(widest, 0, edge_width(face) << 12) / (face.right - face.left);
    if (is_level(a, b, face)) {
      const int left = pixel_from(std::min(a.x, b.x));
      const int right = pixel_from(std::max(a.x, b.x));
      const int width = pixel_from(std::abs(b.x - a.x) * edge >> 12);
      const int top = row(a, face.top);
      const int bottom = row(a, face.bottom);
      if (width > 0) painter_.box(left, top, right, bottom, palette_[face.edge]);
      painter_.box(left + width, top, right - width, bottom, palette_[face.fill]);
      return;
    }
    if (edge == 0) {
      draw_wall(a.place, b.place, face, face.fill);
      return;
    }
    // One outline serves for both colours. Two outlines would be rounded differently, and would
    // leave dots along the top and bottom.
    const Vector inset = (b.place - a.place).scaled(edge, 12);
    const UprightEdge inner_a = edge_at(a.place + inset);
    const UprightEdge inner_b = edge_at(b.place - inset);
    const auto [left, right] = std::minmax({column(inner_a, inner_b), column(inner_b, inner_a)});
    painter_.edged_polygon(Outline(projection_, wall(a.place, b.place, face)).points(), left, right,
                           palette_[face.fill], palette_[face.edge]);
  }

  void draw_side(const UprightEdge& a, const UprightEdge& b, const Rectangle& face) const {
    const int left = pixel_from(std::min(a.x, b.x));
    const int right = pixel_from(std::max(a.x, b.x));
    if (in_front(a, b) && left == right) return;
    if (is_level(a, b, face)) {
      painter_.box(left, row(a, face.top), right, row(a, face.bottom), palette_[face.fill]);
    } else {
      draw_wall(a.place, b.place, face, face.fill);
    }
    if (edge_width(face) == 0 || !in_front(a, b)) return;
    if (face.bottom > kGround) {
      // Without a line along its top, a black flank would not show against the road.
      Rectangle line = face;
      line.bottom = face.top - 1;
      if (palette_[face.fill] == colour::kBlack && right - left > 8)
        draw_wall(a.place, b.place, line, face.edge);
      return;
    }

    // A tyre's wall is a ring and a hub, in its edge colour, so that it shows against the road.
    const int top = (row(a, face.top) + row(b, face.top)) / 2;
    const int bottom = (row(a, face.bottom) + row(b, face.bottom)) / 2;
    // `inset` is in 32nds of the tyre's diameter.
    const auto disc = [&](int inset, int colour) {
      const int x = ((right - left) * inset + 16) / 32;
      const int y = ((bottom - top) * inset + 16) / 32;
      painter_.ellipse(left + x, top + y, right - x, bottom - y, palette_[colour]);
    };
    disc(0, face.edge);
    disc(3, face.fill);
    disc(10, face.edge);
  }

  Vector centre_;
  Vector forward_;
  Vector right_;
  Vector eye_;  // relative to the car, in a Block's units
  const Palette& palette_;
  const Projection& projection_;
  Painter& painter_;
};

/// Rivals have the game's four colours. Players and the ghost have colours that no rival has.
Pixel body_colour(const Car& car) {
  if (car.kind == CarKind::kRival) return kTrackPalette[car.number % 4];
  if (car.kind == CarKind::kGhost) return colour::kCyan;
  return car.number == 0 ? colour::kYellow : colour::kMagenta;
}

}  // namespace

void draw_car(const Car& car, const Sighting& centre, const Shapes& shapes,
              const Projection& projection, Painter& painter) {
  Palette palette = kTrackPalette;
  palette[kBodyColour] = body_colour(car);
  const bool ghost = car.kind == CarKind::kGhost;
  if (ghost) palette[0] = colour::kBlue;  // black would not show against the road
  painter.set_see_through(ghost);
  if (centre.distance >= kSolidWithin) {
    draw_shape(shapes[kWholeCar], centre, kFullScale, palette, projection, painter);
  } else {
    SolidCar(car, centre, palette, projection, painter).draw(shapes);
  }
  painter.set_see_through(false);
}

}  // namespace revs
