#include "revs/render/classic/shapes.hpp"

namespace revs {
namespace {

// The bits of objectColour, above the fill and edge colours.
constexpr int kNoOuterEdge = 0x10;
constexpr int kLastPart = 0x40;
constexpr int kThreeSpans = 0x80;

/// An entry of objectScaffold is a power of two, or the sum of two and perhaps of a half.
int scaffold_length(int entry) {
  const auto power = [](int code) { return 256 >> (code & 7); };
  if (entry < 0x80) return power(entry);
  return power(entry) + power(entry >> 3) + (emu::bit(entry, 6) ? 32 : 0);
}

}  // namespace

Shape::Shape(ConstMemory memory, int number) {
  const int scaffold = at::kObjectScaffold + memory[at::kScaffoldIndex + number];
  int part = memory[at::kObjectIndex + number];
  const auto measure = [&](int table) {
    const int code = memory[table + part];
    const int length = scaffold_length(memory[scaffold + (code & 7)]);
    return emu::bit(code, 3) ? -length : length;
  };

  for (std::size_t parts = 0; parts < rectangles_.size(); ++parts, ++part) {
    const int top = measure(at::kObjectTop);
    const int bottom = measure(at::kObjectBottom);
    const int right = measure(at::kObjectRight);
    int colours = memory[at::kObjectColour + part];
    add(measure(at::kObjectLeft), right, bottom, top, colours);
    if (colours & kThreeSpans) {
      // The next row of the tables holds two more edges and two more colours.
      ++part;
      colours = memory[at::kObjectColour + part];
      add(right, measure(at::kObjectLeft), bottom, top, memory[at::kObjectRight + part]);
      add(measure(at::kObjectLeft), measure(at::kObjectTop), bottom, top, colours);
    }
    if (colours & kLastPart) break;
  }
}

void Shape::add(int left, int right, int bottom, int top, int colours) {
  if (count_ == rectangles_.size() || left >= right || bottom >= top) return;
  const u8 fill = colours & 3;
  const u8 edge = colours & kNoOuterEdge ? fill : colours >> 2 & 3;
  rectangles_[count_++] = {left, right, bottom, top, fill, edge};
}

// Measuring from a whole pixel keeps a small shape from shimmering as it moves.
void Shape::draw(const Sighting& centre, int scale, const Palette& palette,
                 const Projection& projection, Painter& painter) const {
  const Layout& layout = projection.layout();
  const i32 size = 8192 * kUnit * 4 * scale / std::max(centre.distance, 16 * kUnit);  // lines / 64
  const auto across = [&](int length) { return (length * size * layout.pixel_width + 4096) >> 13; };
  const auto up = [&](int length) { return (length * size * layout.pixel_height + 2048) >> 12; };
  const int x = pixel_from(projection.x(centre.bearing));
  const int y = projection.row(centre.elevation);

  for (const Rectangle& part : rectangles()) {
    const int left = x + across(part.left);
    const int right = std::max(x + across(part.right), left + (across(64) > 2 ? 1 : 0));
    const int bottom = y - up(part.bottom);
    const int top = std::min(y - up(part.top), bottom - (up(64) > 4 ? 1 : 0));
    painter.box(left, top, right, bottom, palette[part.fill]);
    const int edge = std::max(1, across(part.edge_width()));
    if (part.edge_width() == 0 || right - left <= 2 * edge) continue;
    painter.box(left, top, left + edge, bottom, palette[part.edge]);
    painter.box(right - edge, top, right, bottom, palette[part.edge]);
  }
}

Shapes read_shapes(ConstMemory memory) {
  Shapes shapes;
  for (int number = 0; number < kShapeCount; ++number) shapes[number] = Shape(memory, number);
  return shapes;
}

}  // namespace revs
