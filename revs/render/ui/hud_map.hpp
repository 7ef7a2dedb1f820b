// Draws a map of the circuit, with a dot for each car. The HUD has one in its corner, and the menus
// use another to show the chosen track or to compare laps.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/ui/graphics.hpp"

namespace revs::ui {

class HudMap {
 public:
  struct Mark {
    Rgb colour;
    int radius;  // in quarters of a unit
  };

  /// Draws the map as large as fits a square of `side` pixels, against the square's top right
  /// `corner`. If `marks` are given, they are spread evenly round the lap, and no cars are drawn.
  void draw(const Graphics& gfx, const Scene& scene, Graphics::Point corner, int side,
            Span<const Mark> marks = {});
  void draw_centred(const Graphics& gfx, const Scene& scene, Graphics::Point centre, int side,
                    Span<const Mark> marks = {});

 private:
  using Point = Graphics::Point;

  void survey(const Circuit& circuit);

  std::optional<u32> surveyed_;  // the checksum of the circuit that road_ describes
  /// The middle of the road at each segment, in the game's units from the map's top left.
  std::array<Point, kMaxSegments + 1> road_{};
  Point extent_{};  // the width and height of road_
};

}  // namespace revs::ui
