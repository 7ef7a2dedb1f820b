// Text as quads.
#pragma once

#include "revs/render/remastered/space.hpp"
#include "revs/render/stroke_font.hpp"

namespace revs::remastered {

/// Calls `quad(a, b, c, d)` for each stroke. x and y are from the text's middle, to the right and
/// up.
template <class Quad>
void letter(std::string_view text, i32 height, Quad quad) {
  const i32 weight = height * 11 / 100;
  const auto place = [&](int x, int y) {
    return Point{(2 * x - text_width(text)) * height / (2 * kGlyphHeight),
                 (kGlyphHeight - 2 * y) * height / (2 * kGlyphHeight), 0};
  };
  for_each_stroke(text, [&](const Stroke& stroke) {
    const int across = stroke.to_x - stroke.from_x;
    const int upwards = stroke.from_y - stroke.to_y;
    // Near enough to its length, and exact when it is level or upright.
    const int length = 5 * std::max(std::abs(across), std::abs(upwards)) +
                       2 * std::min(std::abs(across), std::abs(upwards));
    const Point along = length == 0
                            ? Point{weight, 0, 0}
                            : Point{5 * across * weight / length, 5 * upwards * weight / length, 0};
    const Point aside = {-along.y, along.x, 0};
    const Point cap = length == 0 ? along : along.scaled(5, 3);
    const Point from = place(stroke.from_x, stroke.from_y) - cap;
    const Point to = place(stroke.to_x, stroke.to_y) + cap;
    quad(from + aside, to + aside, to - aside, from - aside);
  });
}

}  // namespace revs::remastered
