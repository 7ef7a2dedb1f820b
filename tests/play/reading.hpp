// Reads the core's own lettering from the picture. It can do so only where a view is 240 lines
// high, so other tests ask Rig::menu() what a page says.
#pragma once

#include "tests/stand_in/rig.hpp"
#include "tests/support/lettering.hpp"

namespace stand_in {

namespace ink = revs::ui::ink;
using revs::ui::TextStyle;

constexpr TextStyle kSmallWhite = {7, ink::kWhite};
constexpr TextStyle kSmallNavy = {7, ink::kNavy};
constexpr TextStyle kSentence = {7, ink::kWhite, TextStyle::Align::kLeft, TextStyle::Case::kMixed};

inline Options readable(Options options = {}) {
  options.insert({{"revs_resolution", "240"}, {"revs_aspect", "4:3"}});
  return options;
}

/// In the next frame; or in its top (0) or bottom (1) half.
inline bool reads(Rig& rig, std::string_view text, const TextStyle& text_style, revs::Rgb paper,
                  int half = -1) {
  const headless::Picture& frame = rig.look();
  const int width = static_cast<int>(frame.width);
  const int height = static_cast<int>(frame.height);
  support::OwnPicture own(width, height);
  const std::uint8_t* rgb = frame.rgb.data();
  for (revs::Pixel& pixel : own.pixels) {
    pixel = revs::to_pixel(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    rgb += 3;
  }
  return support::has_lettering(
      half < 0 ? own.picture : own.picture.part(0, half * height / 2, width, height / 2), text,
      text_style, paper);
}

/// A hint, or an action in a legend.
inline bool says(Rig& rig, std::string_view text, int half = -1) {
  return reads(rig, text, kSentence, ink::kNavy, half);
}

/// A control in a legend.
inline bool names_control(Rig& rig, std::string_view control) {
  return reads(rig, control, kSmallNavy, ink::kWhite);
}

inline bool has_chosen(Rig& rig, std::string_view text, int half = -1) {
  return reads(rig, text, {9, ink::kNavy}, ink::kYellow, half);
}

inline bool shows_keyboard(Rig& rig) { return reads(rig, "CAPS", kSmallWhite, ink::kSlate); }

}  // namespace stand_in
