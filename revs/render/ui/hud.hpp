// Draws the head-up display over the remastered view: place, laps, gaps, times, start lights, map
// and speed. readout.hpp decides what it says, and this lays that out. The aids' lamps and the
// caption are also drawn over the other views.
#pragma once

#include "revs/model/settings.hpp"
#include "revs/render/ui/hud_map.hpp"
#include "revs/render/ui/readout.hpp"

namespace revs::ui {

class Hud {
 public:
  /// The HUD is laid out for a picture that is this many units high.
  static constexpr int kHeight = 304;

  /// Speed, gear and revs are left out for the cockpit camera, which has its own instruments.
  void draw(const Graphics& gfx, const Scene& scene, const Readout& readout, CameraMount camera,
            HudShown shown);

 private:
  HudMap map_;
};

/// Names each driving aid that is acting just now.
void draw_aid_lamps(const Graphics& gfx, const AidActivity& aid_activity);
/// Draws one line of text, such as a hint, in the middle of the picture under the HUD's message.
void draw_caption(const Graphics& gfx, std::string_view text);

}  // namespace revs::ui
