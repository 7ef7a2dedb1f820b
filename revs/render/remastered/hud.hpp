// What the driver is told, over the finished picture.
#pragma once

#include "revs/model/field.hpp"
#include "revs/model/settings.hpp"
#include "revs/render/canvas.hpp"

namespace revs::remastered {

class Hud {
 public:
  /// The cockpit has its own speed, gear and rev counter.
  void draw(const Field& field, Mount camera, const OutputSettings& settings,
            const Picture& picture);
};

}  // namespace revs::remastered
