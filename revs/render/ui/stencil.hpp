// Smooth-edged shapes made of strokes. Each is cut once, and then printed in any colour for little
// more than the cost of its pixels.
#pragma once

#include <vector>

#include "revs/render/colour.hpp"

namespace revs::ui {

/// One colour, ready to be laid thinly over others.
class Tint {
 public:
  static constexpr int kOpaque = 32;

  explicit Tint(Rgb colour) : pixel_(to_pixel(colour)), spread_(spread(pixel_)) {}

  Pixel pixel() const { return pixel_; }
  void cover(Pixel& pixel, u32 share) const {
    const u32 mixed = (spread_ * share + spread(pixel) * (kOpaque - share)) >> 5 & kChannels;
    pixel = static_cast<Pixel>(mixed | mixed >> 16);
  }

 private:
  /// With green moved to the high half, one multiplication scales all three.
  static constexpr u32 kChannels = 0x07E0F81F;
  static u32 spread(u32 pixel) { return (pixel | pixel << 16) & kChannels; }

  Pixel pixel_;
  u32 spread_;
};

class Stencils {
 public:
  /// Strokes are placed in these parts of a pixel.
  static constexpr int kFine = 64;
  static constexpr int kLargest = 320;

  struct Point {
    int x;
    int y;
  };

  /// Takes all the room that it will need, so that drawing never allocates.
  Stencils();

  /// Stays within the shape's width and height. Its ends are octagonal.
  void stroke(Point from, Point to, int radius);
  void disc(Point centre, int radius);

  /// If the key is new, `cut` is called to make the shape with stroke() and disc(). A key, which is
  /// never 0, must always mean the same shape. One that is not all in the picture is left out.
  template <class Cut>
  void print(u64 key, Point size, Cut cut, const Picture& picture, Point at, const Tint& tint) {
    if (size.x > kLargest || size.y > kLargest) return;
    if (at.x < 0 || at.y < 0 || at.x + size.x > picture.width || at.y + size.y > picture.height)
      return;
    const Shape* shape = find(key);
    if (!shape) {
      begin(size);
      cut();
      shape = keep(key);
    }
    print(*shape, picture.part(at.x, at.y, size.x, size.y), tint);
  }

 private:
  struct Mark {
    u16 x;
    u16 y;
    u16 amount;  // a run's length, or how much of an edge's pixel is covered
  };

  struct Shape {
    u64 key = 0;
    u32 runs = 0;  // places in marks_
    u32 edges = 0;
    u32 end = 0;
  };

  std::size_t slot_for(u64 key) const;
  const Shape* find(u64 key) const;
  void begin(Point size);
  template <class Distance>
  void cover(Point least, Point most, int radius, Distance distance);
  const Shape* keep(u64 key);
  void print(const Shape& shape, const Picture& place, Tint tint) const;

  std::vector<Shape> shapes_;  // a hash table
  std::size_t shape_count_ = 0;
  std::vector<Mark> marks_;
  Point size_{};
  std::vector<u8> coverage_;  // of the shape being cut
};

}  // namespace revs::ui
