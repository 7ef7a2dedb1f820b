#include "revs/render/remastered/lighting.hpp"

namespace revs::remastered {
namespace {

// Each entry has the sky and the haze, then the skyline and the clouds, and then the light.
// clang-format off
constexpr std::array<Lighting, 6> kLightings = {{
    // Morning: a low, pale gold sun in the east.
    {{0x4A84CC, 0x84BCE8, 0xD4E4EC, 0xFFF0C8}, 0xE8E8D4,
     {0xC4D0DC, 0xA4BCC4, 0x84A890}, 0xFFF8E4, 0xE0D4DC,
     {72, 62, 40}, {56, 61, 74}, {106, 101, 94}, 110, 24, 125},
    // Noon.
    {{0x1F66CC, 0x3F93E8, 0x8CCAF4, 0xE4F1EE}, 0xB9DBE6,
     {0xA2C6E2, 0x84B4C6, 0x659F92}, 0xFFFFFF, 0xC4DCF4,
     {62, 55, 38}, {56, 62, 74}, {100, 100, 100}, 230, 46, 100},
    // Evening: sunset.
    {{0x35509E, 0x7A84C4, 0xF0AC98, 0xFFDF9E}, 0xF2C9A4,
     {0xD4A5A8, 0xA98C9E, 0x7C7C78}, 0xFFE2B8, 0xDF9AA0,
     {86, 58, 26}, {54, 54, 72}, {118, 95, 90}, 230, 21, 100},
    // Mist.
    {{0xA8B4C4, 0xBCC6D0, 0xD0D6DC, 0xD8DDE0}, 0xD8DDE0,
     {0xD2D8DC, 0xCAD2D6, 0xC2CCCE}, 0xDCE0E4, 0xC4CCD4,
     {24, 23, 20}, {74, 77, 82}, {92, 92, 102}, 180, 60, 480},
    // An autumn afternoon.
    {{0x2A6FC0, 0x5AA2DF, 0xAAD5EC, 0xF6EDD6}, 0xD3DFD8,
     {0xAFC4D8, 0x95AEBB, 0x86967C}, 0xFFFAF0, 0xCFD8EA,
     {68, 54, 32}, {58, 60, 72}, {104, 99, 98}, 230, 29, 100},
    // Sunshine under a storm that has passed.
    {{0x38487C, 0x6C84AC, 0xB8C4C8, 0xF8ECC0}, 0xE0D8B8,
     {0xB8BCB8, 0xA4AC98, 0x8C986C}, 0xFFF0D0, 0x98A0BC,
     {76, 62, 34}, {54, 58, 70}, {106, 99, 94}, 280, 27, 100},
}};
// clang-format on

}  // namespace

const Lighting& lighting_of(Weather weather) { return kLightings[static_cast<int>(weather)]; }

}  // namespace revs::remastered
