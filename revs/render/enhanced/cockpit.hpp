// The enhanced view's foreground: the player's own car and the game's two lines of text. They are
// copied from the emulated screen, scaled up, and laid over what WorldRenderer has drawn.
// cockpit_sides.hpp supplies the parts of the car that lie beyond that screen's edges.
#pragma once

#include <array>
#include <vector>

#include "revs/render/canvas.hpp"
#include "revs/render/enhanced/cockpit_sides.hpp"
#include "revs/render/layout.hpp"

namespace revs {

class CockpitLayer {
 public:
  /// Allocates now, so that no layout up to `largest` needs to later.
  void reserve(const Layout& largest);
  /// Prepares the scaled-up tables for a layout. It does nothing if the layout has not changed.
  void set_layout(const Layout& layout);
  void draw(CockpitScreen screen, const Artwork& artwork, const Picture& picture) const;

 private:
  static constexpr int kSideRows = Layout::kRows - kSideFirstRow;

  /// The picture's pixels for one byte of the screen, padded so that a fixed number can be copied.
  using Expansion = std::array<Pixel, 40>;
  static constexpr int kByteValues = 256;
  using Expansions = std::array<Expansion, kByteValues>;

  void scale_sides();
  void draw_text(CockpitScreen screen, const Picture& picture) const;
  void draw_row(CockpitScreen screen, int row, Silhouette car, bool tread_turned,
                const Picture& picture) const;
  /// The index in sides_ of one row of one side. The row is kSideColumns of the game's pixels wide.
  std::size_t side_offset(int row, bool tread_turned, bool right) const;

  Layout layout_;
  Expansions dash_{};
  Expansions text_{};
  std::vector<Pixel> sides_;  // both sides, scaled up, with each of the tread's two patterns
  std::array<int, kSideRows> side_reach_{};  // how far out each row extends, in pixels
};

}  // namespace revs
