#include "revs/render/enhanced/car.hpp"

#include <cstdlib>
#include <functional>

namespace revs {
namespace {

/// The game changes to four parts at 768 units. By here, depth makes under a pixel of difference.
constexpr i32 kSolidWithin = 1500 * kUnit;

/// Where the game puts each part, in units from the wing, and how deep it is made.
struct CarPart {
  ShapeNumber shape;
  int back;
  int front;
};
constexpr std::array<CarPart, 4> kCarParts = {
    {{kRearWing, 0, 7}, {kRearTyres, 15, 27}, {kBodyAndHelmet, 30, 37}, {kFrontTyres, 60, 71}}};

constexpr int kGround = -34;  // in the shapes' measures, as the rest of these
constexpr int kFloorPan = -28;

/// x and y as a shape measures them, z in units.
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
      if (part.shape == kBodyAndHelmet && face.fill == 1) add_chassis(face);
    }
  }

  Span<const Block> all() const { return {blocks_.data(), count_}; }

  /// Tyres with nothing between them are not.
  bool are_one_solid() const {
    return std::any_of(all().begin(), all().end(), [](const Block& block) {
      return block.face.left < 0 && block.face.right > 0;
    });
  }

 private:
  void add(const Block& block) {
    if (count_ < blocks_.size()) blocks_[count_++] = block;
  }

  /// The body, carried down to the floor and along to both axles. The rear tyres hide all of it
  /// from behind, which is why the game has no shape for it.
  void add_chassis(const Rectangle& body) {
    const CarPart& seat = kCarParts[2];
    const auto slab = [&](int top, int back, int front) {
      add({{body.left, body.right, kFloorPan, top, body.fill, body.edge}, back, front});
    };
    slab(body.top, kCarParts[1].front, seat.back);
    slab(body.bottom, seat.back, seat.front);
    slab(body.top - 2, seat.front, 48);
    slab(body.bottom, 48, kCarParts[3].back);
  }

  std::size_t count_ = 0;
  std::array<Block, kMost> blocks_;
};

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

  /// The parts lie one behind another, and are drawn from each end of the car towards the eye.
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
    std::array<u32, Blocks::kMost> keys{};  // each with its block's place in the list, counted down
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

  /// Far blocks are drawn first: by their place along the car, then across it, then up it.
  u32 remoteness(const Block& block) const {
    const auto gap = [](int eye, int low, int high) {
      // Measured from no further off than the car's own size, which keeps their order.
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
    const Post corner = post(near_x, near_z);
    const Post along = post(near_x, far_z);
    const Post across = post(far_x, near_z);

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

  /// An upright edge, which stays upright on the screen.
  struct Post {
    Vector place;
    i32 x;     // on the screen
    i32 rise;  // in elevation, for each unit of height, with 12 bits of fraction
  };

  Post post(const Vector& place) const {
    const Polar polar = to_polar(place.x, place.z);
    return {place, projection_.x(polar.bearing),
            (32 * kLine << 12) / std::max(polar.distance, kUnit)};
  }

  Post post(int x, int z) const {
    constexpr i32 kPerLength = (1 << 24) / kLength;
    return post(centre_ + right_.scaled(x * kShapeWidthOf32 * kPerLength, 29) +
                forward_.scaled(z * kUnit * kPerLength, 24));
  }

  int row(const Post& at, int y) const {
    const i64 elevation = i64{at.place.y + y * kShapeHeightOfOne} * at.rise >> 12;
    return projection_.row(static_cast<i32>(std::clamp<i64>(elevation, -kSteepest, kSteepest)));
  }

  static Sighting sight(const Vector& place, int y) {
    return Projection::sight(place + Vector{0, y * kShapeHeightOfOne, 0});
  }

  void paint(const std::array<Sighting, 4>& corners, int colour) const {
    painter_.polygon(Outline(projection_, corners).points(), palette_[colour]);
  }

  static bool in_front(const Post& a, const Post& b) {
    return std::min(a.place.z, b.place.z) >= Projection::kNear;
  }

  /// Whether the wall between two posts is, within a pixel, a box on the screen.
  bool is_level(const Post& a, const Post& b, const Rectangle& face) const {
    return in_front(a, b) && std::abs(row(a, face.bottom) - row(b, face.bottom)) <= 1 &&
           std::abs(row(a, face.top) - row(b, face.top)) <= 1;
  }

  /// Where a wall ends on the screen. Behind the eye, that is off the side that the wall leaves by.
  static int column(const Post& end, const Post& other) {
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

  /// Returns whether it is deep enough on the screen to draw.
  bool draw_deck(const Post& corner, const Post& along, const Post& across, int y,
                 int colour) const {
    const int near = row(corner, y);
    if (std::abs(row(along, y) - near) + std::abs(row(across, y) - near) <= 1) return false;
    paint({sight(corner.place, y), sight(along.place, y),
           sight(along.place + across.place - corner.place, y), sight(across.place, y)},
          colour);
    return true;
  }

  /// A wall that is drawn as a box may stop a row short of its deck, where the blocks behind would
  /// show. This fills that row.
  void draw_lip(const Post& a, const Post& b, const Rectangle& face, int deck) const {
    const int short_by = (row(a, deck) - row(b, deck)) * (deck == face.top ? 1 : -1);
    if (short_by != 1 || !is_level(a, b, face)) return;
    Rectangle half = face;
    (deck == face.top ? half.bottom : half.top) = (face.bottom + face.top) >> 1;
    draw_wall(a.place, b.place, half, face.fill);
  }

  void draw_end(const Post& a, const Post& b, const Rectangle& face) const {
    // Close to, an edge grows no wider than one of the game's pixels.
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
    // One outline for both colours: two would round apart, and leave dots along the top and bottom.
    const Vector inset = (b.place - a.place).scaled(edge, 12);
    const Post inner_a = post(a.place + inset);
    const Post inner_b = post(b.place - inset);
    const auto [left, right] = std::minmax({column(inner_a, inner_b), column(inner_b, inner_a)});
    painter_.edged_polygon(Outline(projection_, wall(a.place, b.place, face)).points(), left, right,
                           palette_[face.fill], palette_[face.edge]);
  }

  void draw_side(const Post& a, const Post& b, const Rectangle& face) const {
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
  Vector eye_;  // in a Block's measures
  const Palette& palette_;
  const Projection& projection_;
  Painter& painter_;
};

/// No rival has a player's colour.
Pixel body_colour(const Car& car) {
  if (car.kind == CarKind::kRival) return kTrackPalette[car.number % 4];
  if (car.kind == CarKind::kGhost) return colour::kCyan;
  return car.number == 0 ? colour::kYellow : colour::kMagenta;
}

}  // namespace

void draw_car(const Car& car, const Sighting& centre, const Shapes& shapes,
              const Projection& projection, Painter& painter) {
  Palette palette = kTrackPalette;
  palette[1] = body_colour(car);
  const bool ghost = car.kind == CarKind::kGhost;
  if (ghost) palette[0] = colour::kBlue;  // black would not show against the road
  painter.set_see_through(ghost);
  if (centre.distance >= kSolidWithin) {
    draw_shape(shapes[kWholeCar], centre, 16, palette, projection, painter);
  } else {
    SolidCar(car, centre, palette, projection, painter).draw(shapes);
  }
  painter.set_see_through(false);
}

}  // namespace revs
