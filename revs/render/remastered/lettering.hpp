// Turns text in the stroke font (render/stroke_font.hpp) into polygons, for the signs, hoardings,
// cars' numbers and instruments of the remastered view.
#pragma once

#include "revs/render/remastered/space.hpp"
#include "revs/render/stroke_font.hpp"

namespace revs::remastered {

/// Calls `quad(a, b, c, d)` with the corners of each stroke. They are in the same unit as `height`,
/// with x to the right of the text's middle, y above it, and z always 0.
template <class Quad>
void for_each_text_quad(std::string_view text, i32 height, Quad quad) {
  const i32 weight = height * 11 / 100;  // half of a stroke's thickness
  const auto place = [&](int x, int y) {
    return Point{(2 * x - text_width(text)) * height / (2 * kGlyphHeight),
                 (kGlyphHeight - 2 * y) * height / (2 * kGlyphHeight), 0};
  };
  for_each_stroke(text, [&](const Stroke& stroke) {
    const int across = stroke.to_x - stroke.from_x;
    const int upwards = stroke.from_y - stroke.to_y;
    // This is roughly five times the stroke's length, and is exact for a level or upright stroke.
    const int length = 5 * std::max(std::abs(across), std::abs(upwards)) +
                       2 * std::min(std::abs(across), std::abs(upwards));
    const Point along = length == 0
                            ? Point{weight, 0, 0}
                            : Point{5 * across * weight / length, 5 * upwards * weight / length, 0};
    const Point aside = {-along.y, along.x, 0};
    // A stroke is lengthened a little at each end, to fill the corner where it meets the next.
    const Point cap = length == 0 ? along : along.scaled(5, 3);
    const Point from = place(stroke.from_x, stroke.from_y) - cap;
    const Point to = place(stroke.to_x, stroke.to_y) + cap;
    quad(from + aside, to + aside, to - aside, from - aside);
  });
}

}  // namespace revs::remastered
