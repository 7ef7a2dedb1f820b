#include "revs/render/remastered/theme.hpp"

#include <algorithm>

namespace revs::remastered {

Theme::Theme(Landscape kind, Daylight choice)
    : Countryside(countryside_of(kind)),
      Lighting(lighting_of(weather_for(choice, usual_weather))),
      weather(weather_for(choice, usual_weather)),
      seed(static_cast<int>(kind) + 1),
      sun(times(heading(sun_bearing * kTurn / 360), cosine(sun_height * kTurn / 360)) +
          up(sine(sun_height * kTurn / 360))) {
  for (Rgb& stripe : ground.lawn) stripe = lit(stripe, on_ground);
  for (Rgb& crop : ground.crops) crop = lit(crop, on_ground);
  ground.meadow = lit(ground.meadow, on_ground);
  // The road takes half of the tint, and stays on a whole step of RGB565.
  trackside.asphalt =
      mix(trackside.asphalt, lit(trackside.asphalt, on_ground), kOneHalf) & 0xF8F8F8;
  // The nearer ridges have some of the ground's colour, as far as the haze lets it through.
  constexpr int kTintOfEachRidge = 30;  // in parts of a Fraction
  for (std::size_t ridge = 1; ridge < skyline.size(); ++ridge) {
    const int tint = static_cast<int>(ridge) * kTintOfEachRidge * 100 / haze_percent;
    skyline[ridge] = mix(skyline[ridge], ground.meadow, Fraction{tint});
  }
}

Rgb Theme::in_light(Rgb colour, Fraction sunshine) const {
  return lit(colour, {skylight.red + sunshine.of(sunlight.red),
                      skylight.green + sunshine.of(sunlight.green),
                      skylight.blue + sunshine.of(sunlight.blue)});
}

Rgb Theme::shade(Rgb colour, const Point& normal) const {
  constexpr Fraction kReflected = {70};  // even a wall in shade gets some sun, off the ground
  constexpr Fraction kFacingSun = {170};
  constexpr Fraction kFacingUp = {30};
  return in_light(colour,
                  kReflected + Fraction{std::max(0, dot(normal, sun)) * kFacingSun.parts / kOne +
                                        normal.y * kFacingUp.parts / kOne});
}

}  // namespace revs::remastered
