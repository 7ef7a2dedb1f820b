#include "revs/render/enhanced/world_renderer.hpp"

#include <cstdio>
#include <cstdlib>
#include <tuple>

namespace revs {
namespace {

/// Above its horizon, the game changes red to blue to make the sky.
constexpr Palette kSkyPalette = {colour::kBlack, colour::kBlue, colour::kWhite, colour::kGreen};

void draw_ground(const Projection& projection, const Picture& picture) {
  const int horizon = std::clamp(projection.row(projection.horizon()), 0, picture.height);
  const auto fill_rows = [&picture](int top, int bottom, Pixel colour) {
    const int rows_at_once = picture.pitch == picture.width ? bottom - top : 1;
    for (int y = top; y < bottom; y += rows_at_once)
      fill_pixels(picture.row(y), rows_at_once * picture.width, colour);
  };
  fill_rows(0, horizon, colour::kBlue);
  fill_rows(horizon, picture.height, colour::kGreen);
}

/// Repeats one byte of the BBC's screen mode 5, which is four pixels, along part of one line of the
/// track view. Lines count upwards.
void draw_pattern(u8 pattern, int line, int first_column, int end_column, const Palette& palette,
                  const Layout& layout, Painter& painter) {
  const int top = layout.y(Layout::kLineZeroRow - line);
  for (int column = first_column; column < end_column; ++column) {
    const int left = layout.x(column) - layout.width / 2;
    painter.box(left, top, left + layout.pixel_width, top + layout.pixel_height,
                palette[mode5_pixel(pattern, column & 3)]);
  }
}

void draw_lights(const Backdrop& backdrop, const Layout& layout, Painter& painter) {
  // This is where the game draws the start lights.
  constexpr int kBottomLine = 64;
  constexpr int kFirstColumn = 148;
  for (int i = 0; i < Backdrop::kLightLines; ++i) {
    draw_pattern(backdrop.lights[i], kBottomLine + i, kFirstColumn, Layout::kColumns, kSkyPalette,
                 layout, painter);
  }
}

/// After a crash, the game fills its view with the mesh of a fence. The mesh repeats, so most lines
/// are copied from those above.
void draw_fence(const Scene& scene, const Layout& layout, const Picture& picture,
                Painter& painter) {
  constexpr int kTopLine = 70;
  constexpr int kRepeat = 4;  // lines
  const int horizon = kLevelLine + (scene.camera.horizon - scene.camera.pitch) / kLine;
  const int beyond = layout.x(0) / layout.pixel_width + 1;
  for (int line = kTopLine; line > Layout::kLineZeroRow - Layout::kRows; --line) {
    const bool sky = line > horizon;
    const int row = Layout::kLineZeroRow - line;
    if (line + kRepeat <= kTopLine && sky == (line + kRepeat > horizon)) {
      for (int y = layout.y(row); y < layout.y(row + 1); ++y) {
        std::copy_n(picture.row(y - kRepeat * layout.pixel_height), picture.width, picture.row(y));
      }
      continue;
    }
    const u8 pattern =
        scene.tick.backdrop.fence_patterns[(sky ? 7 : 3) - (kTopLine - line) % kRepeat];
    draw_pattern(pattern, line, -beyond, Layout::kColumns + beyond,
                 sky ? kSkyPalette : kTrackPalette, layout, painter);
  }
}

// A player's car is placed by its driver's eye, not by its place on the road, so that spins and
// trips over the grass show.
Car place_car(const SceneCar& car, const Circuit& circuit) {
  if (!car.free)
    return {circuit.position(car.game_place), circuit.direction(car.game_place), car.kind,
            car.driver};
  const FreeCar& free = *car.free;
  const Vector way = Vector{sine(free.yaw), 0, cosine(free.yaw)}.scaled(kSegmentLength, kSineBits);
  return {free.eye - Vector{0, kEyeHeight, 0},
          {way.x, free.climb, way.z},
          car.kind,
          car_of(0) - car.driver};
}

/// A ghost that is this close would only block the view.
bool is_in_the_cockpit(const SceneCar& car, const Camera& camera) {
  constexpr i32 kReach = 45 * kUnit;
  if (car.kind != CarKind::kGhost) return false;
  const Vector gap = (car.free->eye - camera.position).wrapped();
  return to_polar(gap.x, gap.z).distance <= kReach;
}

/// Shows the gap to the ghost, in seconds.
void draw_time_lost(Hundredths lost, const Layout& layout, const Picture& picture) {
  const int size = std::min(std::abs(lost.count), 9999);
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "%c%d.%02d", lost.count < 0 ? '-' : '+', size / 100,
                size % 100);
  // The gap goes just under the game's own two lines of text.
  const int top = 21 * layout.pixel_height;
  const Canvas canvas({picture.row(top), picture.width, picture.height - top, picture.pitch},
                      Canvas::Top{layout.pixel_height});
  canvas.fill(Canvas::kSize / 2 - 28, 0, 56, 12, colour::kBlack);
  canvas.centred_text(2, text.data(), lost.count > 0 ? colour::kRed : colour::kGreen);
}

}  // namespace

void WorldRenderer::draw(const Scene& scene, const Layout& layout, const Picture& picture) {
  const Projection projection(layout, scene.camera);
  painter_.begin(picture);
  draw_ground(projection, picture);
  road_.project(scene.circuit, projection);
  road_.draw(scene.circuit, projection, scene.tick.backdrop.white_segment, painter_);
  draw_objects(scene, projection);

  painter_.clip(0, picture.height);
  if (scene.tick.backdrop.lights_shown) draw_lights(scene.tick.backdrop, layout, painter_);
  if (scene.tick.backdrop.fence) draw_fence(scene, layout, picture, painter_);
  if (scene.lost_to_ghost) draw_time_lost(*scene.lost_to_ghost, layout, picture);
}

void WorldRenderer::add(const Object& object) {
  constexpr i32 kCarLength = 80 * kUnit;
  const bool in_front = object.centre.place.z > (object.car ? -kCarLength : 0);
  // Further than this anything is a speck.
  constexpr i32 kFurthestObject = 12000 * kUnit;
  if (in_front && object.centre.distance < kFurthestObject && object_count_ < objects_.size())
    objects_[object_count_++] = object;
}

void WorldRenderer::add_cars(const Scene& scene, const Projection& projection) {
  // The first car is the one that the view is from.
  for (std::size_t i = 1; i < scene.car_count; ++i) {
    if (is_in_the_cockpit(scene.cars()[i], scene.camera)) continue;
    const Car& car = cars_[i] = place_car(scene.cars()[i], scene.circuit);
    add({Projection::sight(projection.from_eye(car.position + kShapeLift)), &car, 0, 0, 0});
  }
}

// A corner marker's size follows from the width of its verge, and it stands twice that size out
// from the road.
void WorldRenderer::add_markers(const Circuit& circuit) {
  for (const Road::Slice& slice : road_.slices()) {
    const Segment& segment = circuit[slice.segment];
    if (slice.stretch != 1) continue;
    for (const Side side : {Side::kRight, Side::kLeft}) {
      const SegmentFlags flags(segment.flags);
      if (!flags.has_marker(side)) continue;
      constexpr int kLengthPerScaleStep = 25;  // turns the verge's width into the marker's scale
      const i32 size = Verge::of(segment, side).width / (flags.marker_is_small() ? 2 : 1);
      add({slice.beside(side, 2 * size, segment), nullptr, kCornerMarker,
           size / kLengthPerScaleStep, flags.marker_is_red() ? colour::kRed : colour::kWhite});
    }
  }
}

void WorldRenderer::draw_objects(const Scene& scene, const Projection& projection) {
  const auto sight = [&projection](const Vector& v) {
    return Projection::sight(projection.from_eye(v));
  };
  object_count_ = 0;
  add_cars(scene, projection);
  for (const Sign& sign : scene.circuit.signs()) {
    add({sight(sign.position), nullptr, sign.shape, kFullScale, colour::kWhite});
  }
  add_markers(scene.circuit);

  // The furthest object is drawn first. Each key's low byte is the object's index, so no two keys
  // are equal, and every standard library sorts them alike.
  std::array<u32, std::tuple_size_v<decltype(objects_)>> keys;
  for (u32 i = 0; i < object_count_; ++i) keys[i] = objects_[i].centre.distance << 8 | i;
  std::sort(keys.begin(), keys.begin() + object_count_, std::greater<>());
  for (u32 i = 0; i < object_count_; ++i) draw_object(objects_[keys[i] & 0xFF], scene, projection);
}

void WorldRenderer::draw_object(Object object, const Scene& scene, const Projection& projection) {
  // Ground that is higher than the game's horizon is not drawn. A distant object that stands on
  // such ground would float, so it is sunk behind the horizon instead.
  constexpr i32 kCloseBy = 1500 * kUnit;
  const i32 foot = Projection::sight(object.centre.place - kShapeLift).elevation;
  i32 cover = road_.cover(object.centre);
  if (foot > projection.horizon() && object.centre.distance >= kCloseBy) {
    object.centre.elevation -= 2 * (foot - projection.horizon());
    cover = projection.horizon();
  }
  painter_.clip(0, projection.row(cover));

  if (object.car) {
    draw_car(*object.car, object.centre, scene.artwork.shapes, projection, painter_);
    return;
  }
  Palette palette = kTrackPalette;
  palette[2] = object.white;
  const auto draw_part = [&](int shape) {
    draw_shape(scene.artwork.shapes[shape], object.centre, object.scale, palette, projection,
               painter_);
  };
  // A sign with an arrow is a blank sign with the arrow drawn on it. From behind it is blank.
  draw_part(std::min<int>(object.shape, kBlankSign));
  if (object.shape > kBlankSign && object.shape < kShapeCount && !scene.tick.backdrop.backwards) {
    draw_part(object.shape);
  }
}

}  // namespace revs
