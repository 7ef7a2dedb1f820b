// What the driver is told, over the finished picture: docs/picture-and-sound.md describes it.
#pragma once

#include "revs/model/settings.hpp"
#include "revs/render/ui/hud_map.hpp"
#include "revs/render/ui/readout.hpp"

namespace revs::ui {

class Hud {
 public:
  /// The height of a picture, in the units of the HUD's easel.
  static constexpr int kLines = 304;

  /// The cockpit has its own speed, gear and rev counter.
  void draw(const Easel& easel, const Scene& scene, const Readout& readout, CameraMount camera);

 private:
  HudMap map_;
};

/// One for each aid that is on, lit while it acts.
void draw_aid_lamps(const Easel& easel, const AidActivity& aid_activity);
/// A line under the HUD's message.
void draw_caption(const Easel& easel, std::string_view text);

}  // namespace revs::ui
