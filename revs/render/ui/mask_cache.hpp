// A cache of anti-aliased masks, on which Graphics (graphics.hpp) builds its letters, discs and
// map. Working out a shape's smooth edges is slow, so each shape is rasterised once, from strokes
// and discs. It can then be drawn in any colour for little more than the cost of its pixels. The
// cache holds up to 1.2 MB, and never affects the picture.
#pragma once

#include <vector>

#include "revs/render/colour.hpp"

namespace revs::ui {

/// A colour that is prepared for alpha blending over RGB565 pixels.
class Tint {
 public:
  static constexpr int kOpaque = 32;

  explicit Tint(Rgb colour) : pixel_(to_pixel(colour)), spread_(spread(pixel_)) {}

  Pixel pixel() const { return pixel_; }
  /// Blends the colour over a pixel. `share` is its opacity, from 0 to kOpaque.
  void cover(Pixel& pixel, u32 share) const {
    const u32 mixed = (spread_ * share + spread(pixel) * (kOpaque - share)) >> 5 & kChannels;
    pixel = static_cast<Pixel>(mixed | mixed >> 16);
  }

 private:
  /// With green moved to the high half of a word, one multiplication scales all three channels.
  static constexpr u32 kChannels = 0x07E0F81F;
  static u32 spread(u32 pixel) { return (pixel | pixel << 16) & kChannels; }

  Pixel pixel_;
  u32 spread_;
};

class MaskCache {
 public:
  /// The UI measures strokes and discs in subpixels, of which a pixel has this many. They are finer
  /// than those of a ScreenPoint.
  static constexpr int kSubpixels = 64;
  /// The greatest width or height of a mask, in pixels.
  static constexpr int kLargest = 320;

  struct Point {
    int x;
    int y;
  };

  /// Allocates all the memory that the cache will use, so that no frame has to.
  MaskCache();

  /// These add to the mask that is being rasterised, and are clipped to it. A stroke has octagonal
  /// ends.
  void stroke(Point from, Point to, int radius);
  void disc(Point centre, int radius);

  /// Draws the mask named `key`, which is `size` pixels, with its top left corner `at`. If the key
  /// is new, `rasterise` is called to make the mask with stroke() and disc(). A key is never 0, and
  /// must always mean the same shape. A mask that is not wholly inside the picture is not drawn.
  template <class Rasterise>
  void draw(u64 key, Point size, Rasterise rasterise, const Picture& picture, Point at,
            const Tint& tint) {
    if (size.x > kLargest || size.y > kLargest) return;
    if (at.x < 0 || at.y < 0 || at.x + size.x > picture.width || at.y + size.y > picture.height)
      return;
    const Shape* shape = find(key);
    if (!shape) {
      begin(size);
      rasterise();
      shape = store(key);
    }
    draw(*shape, picture.part(at.x, at.y, size.x, size.y), tint);
  }

 private:
  /// Part of a mask: either a run of opaque pixels, or one pixel on an edge.
  struct Mark {
    u16 x;
    u16 y;
    u16 amount;  // a run's length, or how much of an edge's pixel is covered
  };

  /// A cached mask. In marks_, its runs are from `runs` to `edges`, and its edge pixels from
  /// `edges` to `end`.
  struct Shape {
    u64 key = 0;
    u32 runs = 0;
    u32 edges = 0;
    u32 end = 0;
  };

  std::size_t slot_for(u64 key) const;
  const Shape* find(u64 key) const;
  void begin(Point size);
  template <class Distance>
  void cover(Point least, Point most, int radius, Distance distance);
  const Shape* store(u64 key);
  void draw(const Shape& shape, const Picture& place, Tint tint) const;

  std::vector<Shape> shapes_;  // a hash table, with linear probing
  std::size_t shape_count_ = 0;
  std::vector<Mark> marks_;
  Point size_{};
  std::vector<u8> coverage_;  // each pixel's opacity, in the mask that is being rasterised
};

}  // namespace revs::ui
