// Keeps the frames that a core sends, and converts them to plain RGB for hashing, comparing and
// writing as PNG.
#pragma once

#include <libretro.h>

#include <cstddef>

#include "tools/headless/frontend/base.hpp"

namespace headless {

// The visible pixels of a frame, in one form whatever the core's format, pitch and byte order.
struct Picture {
  unsigned width = 0;
  unsigned height = 0;
  Bytes rgb;  // Red, green, blue for each pixel, from the top left.

  // 0xRRGGBB. Throws std::out_of_range outside the picture.
  std::uint32_t pixel(unsigned x, unsigned y) const;

  bool operator==(const Picture& other) const { return width == other.width && rgb == other.rgb; }
  bool operator!=(const Picture& other) const { return !(*this == other); }
};

// A copy of what the core passed to video_refresh. Most frames are never looked at, so conversion
// waits until one is.
class FrameBuffer {
 public:
  void store(const void* data, unsigned width, unsigned height, std::size_t pitch,
             retro_pixel_format format);
  const Picture& picture() const;

 private:
  Bytes pixels_;
  retro_pixel_format format_ = RETRO_PIXEL_FORMAT_0RGB1555;
  mutable Picture picture_;
  mutable bool converted_ = true;
};

}  // namespace headless
