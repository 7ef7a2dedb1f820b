// Colours are mixed with eight bits to a channel, and become RGB565 last of all.
#pragma once

#include <algorithm>

#include "revs/render/canvas.hpp"

namespace revs {

/// 0xRRGGBB.
using Rgb = u32;

/// `share` 256ths of the way from one to the other.
constexpr Rgb mix(Rgb from, Rgb to, int share) {
  const u32 rest = 256 - share;
  const u32 red_and_blue = ((from & 0xFF00FF) * rest + (to & 0xFF00FF) * share) & 0xFF00FF00;
  const u32 green = ((from & 0xFF00) * rest + (to & 0xFF00) * share) & 0xFF0000;
  return (red_and_blue | green) >> 8;
}

/// In percent.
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

constexpr Rgb tone(Rgb colour, int percent) { return lit(colour, {percent, percent, percent}); }

constexpr Pixel to_pixel(Rgb colour) {
  return static_cast<Pixel>((colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x1F));
}

/// Shadows fall only on pixels that lack green's lowest bit, and give it to them. So shadows may
/// overlap without deepening, and may be drawn after things that stand in them.
constexpr Pixel kTakesNoShadow = 0x0020;
constexpr Pixel ground_pixel(Rgb colour) {
  return to_pixel(colour) & static_cast<Pixel>(~kTakesNoShadow);
}
constexpr Pixel solid_pixel(Rgb colour) { return to_pixel(colour) | kTakesNoShadow; }

}  // namespace revs
