// The time of day and the weather: the sky's colours, the haze, and the light that falls on
// everything. theme.hpp combines one of these with a kind of countryside.
#pragma once

#include <array>

#include "revs/model/settings.hpp"
#include "revs/render/colour.hpp"

namespace revs::remastered {

/// The first four are those that a player can choose.
enum class Weather : u8 { kMorning, kNoon, kEvening, kMist, kAfternoon, kAfterStorm };

struct Lighting {
  std::array<Rgb, 4> sky;  // from overhead down to the horizon
  Rgb haze;
  std::array<Rgb, 3> skyline;  // the ridges on the horizon, the furthest first
  Rgb cloud_lit;
  Rgb cloud_shaded;

  Light sunlight;
  Light skylight;    // reaches every surface
  Light on_ground;   // tints the grass and the road, whose own colours are those of noon
  int sun_bearing;   // in degrees
  int sun_height;    // in degrees
  int haze_percent;  // of a clear day's
};

const Lighting& lighting_of(Weather weather);

/// The weather that a player's choice gives, on a circuit whose own is `usual`.
constexpr Weather weather_for(Daylight daylight, Weather usual) {
  return daylight == Daylight::kCircuitDefault
             ? usual
             : static_cast<Weather>(static_cast<int>(daylight) - 1);
}

}  // namespace revs::remastered
