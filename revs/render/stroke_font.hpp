// Letters made of straight strokes, which suit any size, and lie as well on a wing as on the
// screen.
#pragma once

#include <string_view>

#include "revs/model/types.hpp"

namespace revs {

/// A capital's strokes span 4 by 6, downwards from the top left, and the next begins 6 further on.
constexpr int kGlyphWidth = 4;
constexpr int kGlyphHeight = 6;
constexpr int kGlyphAdvance = 6;

struct Stroke {
  int from_x;
  int from_y;
  int to_x;
  int to_y;
};

/// Pairs of digits, x then y, joined in order; a space lifts the pen. Small letters are capitals.
std::string_view glyph_outline(char character);
/// From 'a' to 'z'. Their tails reach 2 below a capital.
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
