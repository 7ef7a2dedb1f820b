// Turns one field of the video signal into pixels. It holds nothing that outlives a frame, other
// than caches, so it is no part of a machine's state, and a machine can run without one.
#pragma once

#include <array>
#include <vector>

#include "emu/base/span.hpp"
#include "emu/base/types.hpp"
#include "emu/chips/saa5050.hpp"
#include "emu/chips/video_ula.hpp"

namespace emu {

/// RGB565, in which the BBC's eight colours are exact.
using Pixel = u16;

/// From a colour with bit 0 red, bit 1 green and bit 2 blue.
constexpr Pixel to_pixel(int colour) {
  return static_cast<Pixel>((bit(colour, 0) ? 0xF800 : 0) | (bit(colour, 1) ? 0x07E0 : 0) |
                            (bit(colour, 2) ? 0x001F : 0));
}

/// The part of the signal that is kept, and how finely. Each scanline gives two rows of pixels.
struct Raster {
  int left;  // microseconds after horizontal sync
  int top;   // scanlines after vertical sync
  int microseconds;
  int lines;
  int pixels_per_microsecond;  // 12 is exact for teletext and 160-pixel modes, 16 for all bitmaps

  constexpr int width() const { return microseconds * pixels_per_microsecond; }
  constexpr int height() const { return lines * 2; }
  constexpr bool operator==(const Raster& other) const {
    return left == other.left && top == other.top && microseconds == other.microseconds &&
           lines == other.lines && pixels_per_microsecond == other.pixels_per_microsecond;
  }
};

class Monitor {
 public:
  /// How many characters late the SAA5050's output is. The real figure is nearer 3; with 2,
  /// teletext and bitmap screens share a left edge, so one crop suits both.
  static constexpr int kTeletextDelay = 2;

  /// Where a run of characters begins.
  struct Beam {
    int x;  // 2 MHz cycles after horizontal sync
    int line;
  };

  explicit Monitor(const Raster& raster);

  /// Makes room, so that changing to it allocates nothing.
  void reserve(const Raster& largest);
  /// Returns whether it is another, in which case the picture is lost.
  bool change_raster(const Raster& raster);
  const Raster& raster() const { return raster_; }
  Span<const Pixel> pixels() const { return {pixels_.data(), pixels_.size() - kSlack}; }
  /// Nobody may draw on these pixels, because lines that have not changed are not drawn again.
  Span<Pixel> pixels() { return {pixels_.data(), pixels_.size() - kSlack}; }

  void start_frame(u32 field_number);
  /// Blacks out whatever the frame did not draw.
  void finish_frame();

  /// `bytes` are eight apart, as the BBC's bitmaps are laid out. There are at most 256.
  void draw_bitmap(Beam beam, const VideoUla& ula, const u8* bytes, int count);
  void draw_teletext(Beam beam, const u8* codes, int count);
  void draw_cursor(Beam beam, int cycles);
  void end_line();

  // For lines on which the ULA switches between teletext and bitmap.

  /// Gives the SAA5050 characters while its output is not shown.
  void feed_teletext(const u8* codes, int count);
  /// Draws the characters that are still on their way through the SAA5050.
  void draw_fed_teletext(Beam beam);
  /// Protects half a microsecond of the picture from whatever else is drawn on this line.
  void keep_half_character(Beam beam);

 private:
  static constexpr int kSlack = VideoUla::kDotsPerMicrosecond;
  static constexpr int kCachedPalettes = 16;

  enum class Line : u8 { kBlack, kStale, kDrawn };

  /// One byte's pixels under one setting of the ULA.
  struct Expansion {
    std::array<Pixel, VideoUla::kDotsPerMicrosecond> pixels;
    u64 appearance;
  };

  /// The visible part of a run of characters.
  struct Visible {
    Pixel* out = nullptr;
    int skipped = 0;
    int count = 0;
  };

  using Fed = std::array<Saa5050::Cell, kTeletextDelay>;  // oldest first

  /// The one run of bytes that a line shows. Most lines stay the same from field to field, and
  /// comparing them is quicker than drawing them.
  struct Shown {
    u64 appearance = 0;  // none, if the line shows anything else
    int x = 0;
    int count = 0;
    std::array<u8, 256> bytes{};
    // After a run of teletext.
    Saa5050 teletext;
    Fed fed{};

    bool is(u64 look, Beam beam, int length) const {
      return appearance == look && x == beam.x && count == length;
    }
  };

  struct KeptPixel {
    int index;
    Pixel value;
  };

  void expand_bitmap(Beam beam, const VideoUla& ula, const u8* bytes, int count);
  void expand_teletext(Beam beam, const u8* codes, int count);
  Visible clip(Beam beam, int count, int cycles_each);
  void clear(int line);
  void expand(Expansion& expansion, const VideoUla& ula, u8 byte) const;
  void draw_cell(Pixel* out, const Saa5050::Cell& cell) const;
  void draw_dots(Pixel* out, u16 dots, const Saa5050::Cell& cell) const;

  Raster raster_{};
  std::vector<Pixel> pixels_;
  std::vector<Line> lines_;
  std::vector<Shown> shown_;
  std::vector<Expansion> expansions_;
  Saa5050 teletext_;
  Fed fed_{};
  std::vector<KeptPixel> kept_;
  bool line_had_teletext_ = false;
};

}  // namespace emu
