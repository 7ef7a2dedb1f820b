// The circuit from above, with every car on it.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/ui/easel.hpp"

namespace revs::ui {

class HudMap {
 public:
  /// As large as fits a square of `side` pixels, against its top right corner, which is at
  /// `corner`. Any `colours` are spread round the lap, in place of the cars.
  void draw(const Easel& easel, const Scene& scene, Easel::Point corner, int side,
            Span<const Rgb> colours = {});
  void draw_centred(const Easel& easel, const Scene& scene, Easel::Point centre, int side,
                    Span<const Rgb> colours = {});

 private:
  using Point = Easel::Point;

  void survey(const Circuit& circuit);

  std::optional<u32> surveyed_;  // a circuit's checksum
  /// The middle of the road at each segment, in the game's units from the map's top left.
  std::array<Point, kMaxSegments + 1> road_{};
  Point extent_{};
};

}  // namespace revs::ui
