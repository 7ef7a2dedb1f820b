// Colour arithmetic for the remastered view and the UI. Colours are mixed and lit with eight bits
// to a channel, and are converted to the picture's RGB565 last of all.
#pragma once

#include <algorithm>

#include "revs/model/fraction.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

/// 0xRRGGBB.
using Rgb = u32;

/// The colours that mean something. Each pair is far apart for eyes that cannot tell red from
/// green, and whatever uses one also differs in its shape or its words.
namespace meaning {
constexpr Rgb kStop = 0xFF3020;  // the start lights
constexpr Rgb kGo = 0x48FFE0;
constexpr Rgb kDriveOn = 0x2084F0;  // the racing line
constexpr Rgb kBrake = 0xFFB420;
constexpr Rgb kGain = 0x40D0FF;  // times
constexpr Rgb kLoss = 0xFF9828;
constexpr Rgb kBestEver = 0x7828C8;
}  // namespace meaning

/// The colour that lies `share` of the way from one colour to another. `share` must be from nothing
/// to kWhole. Red and blue are far enough apart to be scaled by one multiplication.
constexpr Rgb mix(Rgb from, Rgb to, Fraction share) {
  const u32 rest = (kWhole - share).parts;
  const u32 red_and_blue = ((from & 0xFF00FF) * rest + (to & 0xFF00FF) * share.parts) & 0xFF00FF00;
  const u32 green = ((from & 0xFF00) * rest + (to & 0xFF00) * share.parts) & 0xFF0000;
  return (red_and_blue | green) >> 8;
}

/// The strength of a light in each channel, in percent. At 100 a colour is unchanged.
struct Light {
  int red;
  int green;
  int blue;
};

constexpr Rgb lit(Rgb colour, const Light& light) {
  const auto channel = [colour](int shift, int percent) {
    return std::min<u32>(255, (colour >> shift & 0xFF) * percent / 100) << shift;
  };
  return channel(16, light.red) | channel(8, light.green) | channel(0, light.blue);
}

/// Darkens or lightens a colour to `percent` of its brightness.
constexpr Rgb tone(Rgb colour, int percent) { return lit(colour, {percent, percent, percent}); }

constexpr Pixel to_pixel(Rgb colour) {
  return static_cast<Pixel>((colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x1F));
}

constexpr Rgb to_rgb(Pixel pixel) {
  return (pixel & 0xF800U) << 8 | (pixel & 0x07E0U) << 5 | (pixel & 0x1FU) << 3;
}

/// The remastered view uses green's lowest bit as a one-bit stencil. A shadow darkens only pixels
/// in which the bit is clear, and then sets it. The ground is drawn with the bit clear and all else
/// with it set. So shadows overlap without deepening, and may be drawn after the things that stand
/// in them.
constexpr Pixel kTakesNoShadow = 0x0020;
constexpr Pixel ground_pixel(Rgb colour) {
  return to_pixel(colour) & static_cast<Pixel>(~kTakesNoShadow);
}
constexpr Pixel solid_pixel(Rgb colour) { return to_pixel(colour) | kTakesNoShadow; }

}  // namespace revs
