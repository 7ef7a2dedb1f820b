#include "revs/render/remastered/theme.hpp"

#include "revs/circuit/known_circuits.hpp"

namespace revs::remastered {
namespace {

// In the order of Landscape.
// clang-format off
constexpr std::array<Theme, 6> kThemes = {{
    // Silverstone: a summer noon on an airfield.
    {{0x1F66CC, 0x3F93E8, 0x8CCAF4, 0xE4F1EE}, 0xB9DBE6, {0xA2C6E2, 0x84B4C6, 0x659F92},
     {0xFFFFFF, 0xC4DCF4}, {0x72B63E, 0x64A838}, 0x5C9C3A, 0x606870,
     {0x3F8F38, 0x56A338, 0x2F7D40, 0x79B23A, 0x469A48}, 0x27694A,
     {62, 55, 38}, {56, 62, 74}, 230, 41, 46, 12, 55, Landmark::kHangars},
    // Brands Hatch: sunset in the woods.
    {{0x35509E, 0x7A84C4, 0xF0AC98, 0xFFDF9E}, 0xF2C9A4, {0xD4A5A8, 0xA98C9E, 0x7C7C78},
     {0xFFE2B8, 0xDF9AA0}, {0x92AB3A, 0x819E35}, 0x76903A, 0x686870,
     {0x56853A, 0x7C9A34, 0x3E7440, 0xB59A32, 0x628F3A}, 0x2F5F48,
     {86, 58, 26}, {54, 54, 72}, 230, 23, 56, 15, 120, Landmark::kSpire},
    // Donington Park: a spring morning, with blossom.
    {{0x3A78C8, 0x6CB0E8, 0xB4DEF4, 0xF4F4E4}, 0xD0E6E4, {0xB4CCE0, 0x98BCC8, 0x78A890},
     {0xFFFCF4, 0xD0DCF0}, {0x80C048, 0x70B440}, 0x68A840, 0x687078,
     {0x68B040, 0x8CC848, 0xF0B4C8, 0x48984C, 0xF4E8DC}, 0x2C7050,
     {60, 56, 42}, {58, 63, 74}, 110, 34, 48, 10, 90, Landmark::kCoolingTowers},
    // Oulton Park: autumn.
    {{0x2A6FC0, 0x5AA2DF, 0xAAD5EC, 0xF6EDD6}, 0xD3DFD8, {0xAFC4D8, 0x95AEBB, 0x86967C},
     {0xFFFAF0, 0xCFD8EA}, {0x8AB243, 0x7BA53D}, 0x829C3E, 0x606870,
     {0xE08A26, 0xCF5528, 0xE8B632, 0x6F9636, 0xD9702A}, 0x2D6448,
     {68, 54, 32}, {58, 60, 72}, 230, 29, 55, 22, 100, Landmark::kMill},
    // Snetterton: flat fields at harvest, under a storm that has passed.
    {{0x38487C, 0x6C84AC, 0xB8C4C8, 0xF8ECC0}, 0xE0D8B8, {0xB8BCB8, 0xA4AC98, 0x8C986C},
     {0xFFF0D0, 0x98A0BC}, {0xA0B048, 0x90A440}, 0xB0A448, 0x686870,
     {0x4C7C34, 0x6C9034, 0x3C6C3C, 0x8C9C38, 0x58843C}, 0x305C40,
     {76, 62, 34}, {54, 58, 70}, 280, 27, 38, 25, 30, Landmark::kWaterTower},
    // The Nurburgring: forest and mountains.
    {{0x2460B4, 0x4C94DA, 0x9FD0EE, 0xE8F0E8}, 0xB4D3DC, {0x9DBEDB, 0x759FBB, 0x4F8587},
     {0xFFFFFF, 0xC0D6EE}, {0x6CB048, 0x5EA241}, 0x55943F, 0x606870,
     {0x3F8F40, 0x5BA340, 0x2F7D48, 0x82B244, 0x469A50}, 0x246A4C,
     {64, 56, 38}, {54, 62, 74}, 230, 32, 60, 80, 210, Landmark::kCastle},
}};
// clang-format on

}  // namespace

Point Theme::sun() const {
  const int height = sun_height * kTurn / 360;
  return times(heading(sun_bearing * kTurn / 360), cosine(height)) + up(sine(height));
}

Rgb Theme::in_light(Rgb colour, int sunshine) const {
  return lit(colour, {skylight.red + sunlight.red * sunshine / 256,
                      skylight.green + sunlight.green * sunshine / 256,
                      skylight.blue + sunlight.blue * sunshine / 256});
}

// Even a wall in shade gets some sun, off the ground.
Rgb Theme::shade(Rgb colour, const Point& normal) const {
  return in_light(colour, 50 + std::max(0, dot(normal, sun())) * 190 / kOne + normal.y * 30 / kOne);
}

const Theme& theme_of(const Circuit& circuit) {
  const KnownCircuit* const known = find_known_circuit(circuit.id());
  return kThemes[known ? static_cast<std::size_t>(known->landscape)
                       : circuit.checksum() % kThemes.size()];
}

}  // namespace revs::remastered
