// Looks for text in a picture, as a player would read an overlay.
#pragma once

#include <string_view>

#include "emu/os/font.hpp"
#include "revs/render/canvas.hpp"

namespace support {

/// Whether `text` has its top left corner at (left, top), with each dot a solid square.
inline bool text_is_at(const revs::Picture& picture, int left, int top, std::string_view text,
                       revs::Pixel ink, int scale) {
  const int cell = 8 * scale;
  const int width = cell * static_cast<int>(text.size());
  if (left < 0 || top < 0 || left + width > picture.width || top + cell > picture.height) {
    return false;
  }
  for (int x = 0; x < width; ++x) {
    const auto& glyph = emu::glyph(static_cast<emu::u8>(text[x / cell]));
    for (int y = 0; y < cell; ++y) {
      const bool inked = picture.row(top + y)[left + x] == ink;
      if (inked != emu::bit(glyph[y / scale], 7 - x / scale % 8)) return false;
    }
  }
  return true;
}

/// Whether all of `text`, which begins with a capital, is somewhere in the picture.
inline bool has_text(const revs::Picture& picture, std::string_view text, revs::Pixel ink,
                     int scale) {
  const emu::u8 top_row = emu::glyph(static_cast<emu::u8>(text.front()))[0];
  int indent = 0;
  while (indent < 7 && !emu::bit(top_row, 7 - indent)) ++indent;
  for (int y = 0; y < picture.height; ++y) {
    const revs::Pixel* row = picture.row(y);
    for (int x = 1; x < picture.width; ++x) {
      const bool edge = row[x] == ink && row[x - 1] != ink;
      if (edge && text_is_at(picture, x - indent * scale, y, text, ink, scale)) return true;
    }
  }
  return false;
}

}  // namespace support
