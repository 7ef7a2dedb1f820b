// A vector font, whose letters are made of straight strokes and so suit any size. ui/graphics.hpp
// draws it on the screen, and remastered/lettering.hpp turns it into polygons for signs and cars.
#pragma once

#include <string_view>

#include "revs/model/types.hpp"

namespace revs {

/// Strokes join the points of a small grid, with x to the right and y down. These are the size of a
/// capital on that grid, and the distance from one letter to the next.
constexpr int kGlyphWidth = 4;
constexpr int kGlyphHeight = 6;
constexpr int kGlyphAdvance = 6;

struct Stroke {
  int from_x;
  int from_y;
  int to_x;
  int to_y;
};

/// A character's outline: pairs of digits, x then y, which are joined in order. A space lifts the
/// pen. A lower-case letter gives its capital, and an unknown character gives nothing.
std::string_view glyph_outline(char character);
/// The true lower-case outline of a letter from 'a' to 'z'. Descenders reach 2 below the baseline.
std::string_view small_letter_outline(char letter);

constexpr int text_width(std::string_view text) {
  return text.empty() ? 0 : static_cast<int>(text.size() - 1) * kGlyphAdvance + kGlyphWidth;
}

template <class Visit>
void for_each_stroke_of(std::string_view outline, Visit visit) {
  for (std::size_t i = 0; i + 3 < outline.size(); i += 2) {
    if (outline[i + 2] == ' ') {
      ++i;
      continue;
    }
    visit(
        Stroke{outline[i] - '0', outline[i + 1] - '0', outline[i + 2] - '0', outline[i + 3] - '0'});
  }
}

/// Calls `visit` with each Stroke of a line of text in capitals, measured from the text's top left.
template <class Visit>
void for_each_stroke(std::string_view text, Visit visit) {
  int left = 0;
  for (const char character : text) {
    for_each_stroke_of(glyph_outline(character), [&](const Stroke& stroke) {
      visit(Stroke{left + stroke.from_x, stroke.from_y, left + stroke.to_x, stroke.to_y});
    });
    left += kGlyphAdvance;
  }
}

}  // namespace revs
