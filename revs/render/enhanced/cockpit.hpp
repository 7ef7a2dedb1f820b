// The player's own car and the two lines of text, taken from the emulated screen and laid over the
// scene.
#pragma once

#include <array>
#include <vector>

#include "revs/render/canvas.hpp"
#include "revs/render/enhanced/cockpit_sides.hpp"
#include "revs/render/layout.hpp"

namespace revs {

class CockpitLayer {
 public:
  /// So that no layout up to this one allocates.
  void reserve(const Layout& largest);
  /// Scales what can be scaled beforehand, unless the layout is the one that it has.
  void set_layout(const Layout& layout);
  void draw(CockpitScreen screen, const Artwork& artwork, const Picture& picture) const;

 private:
  static constexpr int kSideRows = Layout::kRows - kSideFirstRow;

  /// A screen byte's pixels, with room to copy a round number of them.
  using Expansion = std::array<Pixel, 40>;
  using Expansions = std::array<Expansion, 256>;

  void scale_sides();
  void draw_text(CockpitScreen screen, const Picture& picture) const;
  void draw_row(CockpitScreen screen, int row, Silhouette car, bool tread_turned,
                const Picture& picture) const;
  /// kSideColumns wide, with the screen's edge at its inner end.
  std::size_t side_offset(int row, bool tread_turned, bool right) const;

  Layout layout_;
  Expansions dash_{};
  Expansions text_{};
  std::vector<Pixel> sides_;
  std::array<int, kSideRows> side_reach_{};  // in the picture's pixels
};

}  // namespace revs
