#include "revs/render/enhanced/shapes.hpp"

namespace revs {

// Measuring from a whole pixel keeps a small shape from shimmering as it moves.
void draw_shape(const Shape& shape, const Sighting& centre, int scale, const Palette& palette,
                const Projection& projection, Painter& painter) {
  const Layout& layout = projection.layout();
  // The object's height on the screen, in 64ths of a line.
  const i32 size = 8192 * kUnit * 4 * scale / std::max(centre.distance, 16 * kUnit);
  const auto across = [&](int length) { return (length * size * layout.pixel_width + 4096) >> 13; };
  const auto up = [&](int length) { return (length * size * layout.pixel_height + 2048) >> 12; };
  const int x = pixel_from(projection.x(centre.bearing));
  const int y = projection.row(centre.elevation);

  for (const Rectangle& part : shape.rectangles()) {
    // Unless the whole object is tiny, each rectangle is at least one pixel wide and high.
    const int left = x + across(part.left);
    const int right = std::max(x + across(part.right), left + (across(64) > 2 ? 1 : 0));
    const int bottom = y - up(part.bottom);
    const int top = std::min(y - up(part.top), bottom - (up(64) > 4 ? 1 : 0));
    painter.box(left, top, right, bottom, palette[part.fill]);
    const int edge = std::max(1, across(edge_width(part)));
    if (edge_width(part) == 0 || right - left <= 2 * edge) continue;
    painter.box(left, top, left + edge, bottom, palette[part.edge]);
    painter.box(right - edge, top, right, bottom, palette[part.edge]);
  }
}

}  // namespace revs
