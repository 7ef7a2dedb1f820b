#include "revs/render/remastered/theme.hpp"

#include "revs/circuit/known_circuits.hpp"

namespace revs::remastered {
namespace {

/// Silverstone: a summer noon on an airfield.
constexpr Theme airfield_theme() {
  Theme theme{};
  theme.sky = {0x1F66CC, 0x3F93E8, 0x8CCAF4, 0xE4F1EE};
  theme.haze = 0xB9DBE6;
  theme.skyline = {0xA2C6E2, 0x84B4C6, 0x659F92};
  theme.cloud_lit = 0xFFFFFF;
  theme.cloud_shaded = 0xC4DCF4;
  theme.lawn = {0x72B63E, 0x64A838};
  theme.meadow = 0x5C9C3A;
  theme.asphalt = 0x606870;
  theme.leaves = {0x3F8F38, 0x56A338, 0x2F7D40, 0x79B23A, 0x469A48};
  theme.needles = 0x27694A;
  theme.sunlight = {62, 55, 38};
  theme.skylight = {56, 62, 74};
  theme.sun_bearing = 230;
  theme.sun_height = 41;
  theme.woods = 46;
  theme.pines = 12;
  theme.hills = 55;
  theme.landmark = Landmark::kHangars;
  return theme;
}

/// Brands Hatch: sunset in the woods.
constexpr Theme woods_theme() {
  Theme theme{};
  theme.sky = {0x35509E, 0x7A84C4, 0xF0AC98, 0xFFDF9E};
  theme.haze = 0xF2C9A4;
  theme.skyline = {0xD4A5A8, 0xA98C9E, 0x7C7C78};
  theme.cloud_lit = 0xFFE2B8;
  theme.cloud_shaded = 0xDF9AA0;
  theme.lawn = {0x92AB3A, 0x819E35};
  theme.meadow = 0x76903A;
  theme.asphalt = 0x686870;
  theme.leaves = {0x56853A, 0x7C9A34, 0x3E7440, 0xB59A32, 0x628F3A};
  theme.needles = 0x2F5F48;
  theme.sunlight = {86, 58, 26};
  theme.skylight = {54, 54, 72};
  theme.sun_bearing = 230;
  theme.sun_height = 23;
  theme.woods = 56;
  theme.pines = 15;
  theme.hills = 120;
  theme.landmark = Landmark::kSpire;
  return theme;
}

/// Donington Park: a spring morning, with blossom.
constexpr Theme blossom_theme() {
  Theme theme{};
  theme.sky = {0x3A78C8, 0x6CB0E8, 0xB4DEF4, 0xF4F4E4};
  theme.haze = 0xD0E6E4;
  theme.skyline = {0xB4CCE0, 0x98BCC8, 0x78A890};
  theme.cloud_lit = 0xFFFCF4;
  theme.cloud_shaded = 0xD0DCF0;
  theme.lawn = {0x80C048, 0x70B440};
  theme.meadow = 0x68A840;
  theme.asphalt = 0x687078;
  theme.leaves = {0x68B040, 0x8CC848, 0xF0B4C8, 0x48984C, 0xF4E8DC};
  theme.needles = 0x2C7050;
  theme.sunlight = {60, 56, 42};
  theme.skylight = {58, 63, 74};
  theme.sun_bearing = 110;
  theme.sun_height = 34;
  theme.woods = 48;
  theme.pines = 10;
  theme.hills = 90;
  theme.landmark = Landmark::kCoolingTowers;
  return theme;
}

/// Oulton Park: autumn.
constexpr Theme autumn_theme() {
  Theme theme{};
  theme.sky = {0x2A6FC0, 0x5AA2DF, 0xAAD5EC, 0xF6EDD6};
  theme.haze = 0xD3DFD8;
  theme.skyline = {0xAFC4D8, 0x95AEBB, 0x86967C};
  theme.cloud_lit = 0xFFFAF0;
  theme.cloud_shaded = 0xCFD8EA;
  theme.lawn = {0x8AB243, 0x7BA53D};
  theme.meadow = 0x829C3E;
  theme.asphalt = 0x606870;
  theme.leaves = {0xE08A26, 0xCF5528, 0xE8B632, 0x6F9636, 0xD9702A};
  theme.needles = 0x2D6448;
  theme.sunlight = {68, 54, 32};
  theme.skylight = {58, 60, 72};
  theme.sun_bearing = 230;
  theme.sun_height = 29;
  theme.woods = 55;
  theme.pines = 22;
  theme.hills = 100;
  theme.landmark = Landmark::kMill;
  return theme;
}

/// Snetterton: flat fields at harvest, under a storm that has passed.
constexpr Theme harvest_theme() {
  Theme theme{};
  theme.sky = {0x38487C, 0x6C84AC, 0xB8C4C8, 0xF8ECC0};
  theme.haze = 0xE0D8B8;
  theme.skyline = {0xB8BCB8, 0xA4AC98, 0x8C986C};
  theme.cloud_lit = 0xFFF0D0;
  theme.cloud_shaded = 0x98A0BC;
  theme.lawn = {0xA0B048, 0x90A440};
  theme.meadow = 0xB0A448;
  theme.asphalt = 0x686870;
  theme.leaves = {0x4C7C34, 0x6C9034, 0x3C6C3C, 0x8C9C38, 0x58843C};
  theme.needles = 0x305C40;
  theme.sunlight = {76, 62, 34};
  theme.skylight = {54, 58, 70};
  theme.sun_bearing = 280;
  theme.sun_height = 27;
  theme.woods = 38;
  theme.pines = 25;
  theme.hills = 30;
  theme.landmark = Landmark::kWaterTower;
  return theme;
}

/// The Nurburgring: forest and mountains.
constexpr Theme mountains_theme() {
  Theme theme{};
  theme.sky = {0x2460B4, 0x4C94DA, 0x9FD0EE, 0xE8F0E8};
  theme.haze = 0xB4D3DC;
  theme.skyline = {0x9DBEDB, 0x759FBB, 0x4F8587};
  theme.cloud_lit = 0xFFFFFF;
  theme.cloud_shaded = 0xC0D6EE;
  theme.lawn = {0x6CB048, 0x5EA241};
  theme.meadow = 0x55943F;
  theme.asphalt = 0x606870;
  theme.leaves = {0x3F8F40, 0x5BA340, 0x2F7D48, 0x82B244, 0x469A50};
  theme.needles = 0x246A4C;
  theme.sunlight = {64, 56, 38};
  theme.skylight = {54, 62, 74};
  theme.sun_bearing = 230;
  theme.sun_height = 32;
  theme.woods = 60;
  theme.pines = 80;
  theme.hills = 210;
  theme.landmark = Landmark::kCastle;
  return theme;
}

/// These are indexed by Landscape.
constexpr std::array<Theme, 6> kThemes = {airfield_theme(), woods_theme(),   blossom_theme(),
                                          autumn_theme(),   harvest_theme(), mountains_theme()};

}  // namespace

Point Theme::sun() const {
  const int height = sun_height * kTurn / 360;
  return times(heading(sun_bearing * kTurn / 360), cosine(height)) + up(sine(height));
}

Rgb Theme::in_light(Rgb colour, Fraction sunshine) const {
  return lit(colour, {skylight.red + sunshine.of(sunlight.red),
                      skylight.green + sunshine.of(sunlight.green),
                      skylight.blue + sunshine.of(sunlight.blue)});
}

Rgb Theme::shade(Rgb colour, const Point& normal) const {
  constexpr Fraction kReflected = {50};  // even a wall in shade gets some sun, off the ground
  constexpr Fraction kFacingSun = {190};
  constexpr Fraction kFacingUp = {30};
  return in_light(colour,
                  kReflected + Fraction{std::max(0, dot(normal, sun())) * kFacingSun.parts / kOne +
                                        normal.y * kFacingUp.parts / kOne});
}

const Theme& theme_of(const Circuit& circuit) {
  const KnownCircuit* const known = find_known_circuit(circuit.id());
  return kThemes[known ? static_cast<std::size_t>(known->landscape)
                       : circuit.checksum() % kThemes.size()];
}

}  // namespace revs::remastered
