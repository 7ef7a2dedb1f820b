// The colours that mean something, as they look to eyes that lack the red or the green cone. The
// matrices are those of Machado, Oliveira and Fernandes (2009), and distances are CIE76.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "revs/render/colour.hpp"

namespace revs::colour_blindness_test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

constexpr Matrix kNormal = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr Matrix kProtanopia = {{{0.152286, 1.052583, -0.204868},
                                 {0.114503, 0.786281, 0.099216},
                                 {-0.003882, -0.048116, 1.051998}}};
constexpr Matrix kDeuteranopia = {{{0.367322, 0.860646, -0.227968},
                                   {0.280085, 0.672501, 0.047413},
                                   {-0.011820, 0.042940, 0.968881}}};
/// From linear sRGB to XYZ, with each row divided by that of white.
constexpr Matrix kToXyz = {
    {{0.43395, 0.37621, 0.18984}, {0.21267, 0.71515, 0.07218}, {0.01776, 0.10947, 0.87277}}};

Triple transformed(const Matrix& matrix, const Triple& from) {
  Triple to{};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) to[row] += matrix[row][column] * from[column];
    to[row] = std::clamp(to[row], 0.0, 1.0);
  }
  return to;
}

Triple lab(Rgb colour, const Matrix& eyes) {
  Triple linear{};
  for (int channel = 0; channel < 3; ++channel) {
    const double value = (colour >> (16 - 8 * channel) & 0xFF) / 255.0;
    linear[channel] = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  }
  Triple f = transformed(kToXyz, transformed(eyes, linear));
  for (double& value : f) value = value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
  return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

double distance(Rgb one, Rgb other, const Matrix& eyes) {
  const Triple a = lab(one, eyes);
  const Triple b = lab(other, eyes);
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

// A plain red and green, 143 apart in normal sight, are known to be about 28 apart in deuteranopia.
TEST(ColourBlindness, TheMeasureFindsAPairThatIsConfused) {
  EXPECT_NEAR(distance(0x30E070, 0xFF3028, kNormal), 143, 5);
  EXPECT_NEAR(distance(0x30E070, 0xFF3028, kDeuteranopia), 28, 5);
}

TEST(ColourBlindness, EveryPairThatMeansSomethingIsFarApart) {
  using namespace meaning;
  constexpr Rgb kRoad = 0x606870;
  const std::vector<std::pair<Rgb, Rgb>> pairs = {
      {kStop, kGo},   {kDriveOn, kBrake}, {kDriveOn, kRoad}, {kBrake, kRoad},
      {kGain, kLoss}, {kGain, kBestEver}, {kLoss, kBestEver}};
  double least = 1000;
  for (const auto& [one, other] : pairs) {
    for (const Matrix& eyes : {kNormal, kProtanopia, kDeuteranopia}) {
      EXPECT_GE(distance(one, other, eyes), 40) << std::hex << one << ' ' << other;
      least = std::min(least, distance(one, other, eyes));
    }
  }
  RecordProperty("least", static_cast<int>(least));
  for (const Matrix& eyes : {kProtanopia, kDeuteranopia})
    EXPECT_GT(lab(kBrake, eyes)[0], lab(kDriveOn, eyes)[0] + 12);
}

}  // namespace
}  // namespace revs::colour_blindness_test
