// The backdrop of the remastered view: sky, clouds, distant ridges and a landmark, in the colours
// of the Theme. It is infinitely far away, so it turns with the camera but never comes closer.
#pragma once

#include <array>
#include <vector>

#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

class Sky {
 public:
  /// The shape of the hills depends on the theme's countryside, and not on its light.
  explicit Sky(const Theme& theme);

  /// Fills the whole window, as a layer behind all that follows.
  void draw(const Viewport& viewport) const;

 private:
  /// Three lines of hills go round the horizon, the furthest first. Each is a list of summits.
  std::array<std::vector<Point>, 3> ridges_;
};

}  // namespace revs::remastered
