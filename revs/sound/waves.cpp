#include "revs/sound/waves.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs::sound {
namespace {

constexpr int kPoints = 1 << kWaveBits;

static_assert(i64{kHighestPitch.count} * Waves::kHarmonics < hertz(20'000).count);

struct Cylinder {
  int angle;     // in the cycle, at which its pulse leaves the exhaust
  int strength;  // in percent
};

// Four equal pulses, evenly spaced, would have only every fourth harmonic, and would sound like an
// organ. Unequal pipes fill in the rest, which is the growl.
constexpr std::array<Cylinder, 4> kCylinders = {
    {{0, 100}, {kTurn / 4 + 420, 70}, {kTurn / 2 - 260, 90}, {3 * kTurn / 4 + 640, 58}}};

/// The gain of a band-pass filter, in 4096ths. It rises to a plateau at about harmonic `low`, falls
/// by 12 dB an octave beyond `high`, and tapers to nothing at the last harmonic.
int band(int harmonic, int low, int high) {
  const int square = harmonic * harmonic;
  const int level = 4096 * square / (square + low * low) * high * high / (square + high * high);
  constexpr int kTaper = 32;
  return level * std::min(Waves::kHarmonics + 1 - harmonic, kTaper) / kTaper;
}

using Values = std::array<i32, kPoints>;

/// Fills a wavetable from values of any size, scaled so that their peak is at full level.
void set_points(const Values& values, Wave& wave) {
  i32 peak = 1;
  for (const i32 value : values) peak = std::max(peak, std::abs(value));
  const auto scaled = [&](int i) { return i64{values[i % kPoints]} * (kFullLevel - 1) / peak; };
  for (int i = 0; i < kPoints; ++i)
    wave[i] = {static_cast<i16>(scaled(i)), static_cast<i16>(2 * (scaled(i + 1) - scaled(i)))};
}

void build_exhaust(const Values& sines, int low, int high, Wave& wave) {
  Values sums{};
  for (int harmonic = 1; harmonic <= Waves::kHarmonics; ++harmonic) {
    // A pipe spreads a pulse out, with its high harmonics arriving last. That also lowers the
    // wave's peak.
    const int lag = 70 * harmonic * harmonic;
    // Add up the four pulses' phasors, to find this harmonic's size and phase.
    i32 x = 0;
    i32 z = 0;
    for (const Cylinder& cylinder : kCylinders) {
      x += cylinder.strength * sine(-harmonic * cylinder.angle - lag) / 512;
      z += cylinder.strength * cosine(-harmonic * cylinder.angle - lag) / 512;
    }
    const Polar sum = to_polar(x, z);
    const int size = sum.distance * band(harmonic, low, high) >> 12;
    int point = modulo(sum.bearing, kTurn) / (kTurn / kPoints);
    for (i32& value : sums) {
      value += size * sines[point] >> 10;
      point = (point + harmonic) & (kPoints - 1);
    }
  }
  set_points(sums, wave);
}

}  // namespace

Waves::Waves() {
  Values sines;
  for (int i = 0; i < kPoints; ++i) sines[i] = revs::sine(i * (kTurn / kPoints));
  set_points(sines, sine);
  constexpr int kReedHarmonics = 7;
  Values reeds{};
  for (int harmonic = 1; harmonic <= kReedHarmonics; ++harmonic) {
    // Clang 14 optimises this loop wrongly if it reads `sines`.
    for (int i = 0; i < kPoints; ++i)
      reeds[i] += revs::sine(i * harmonic % kPoints * (kTurn / kPoints)) / harmonic;
  }
  set_points(reeds, reed);
  build_exhaust(sines, 3, 7, body);
  build_exhaust(sines, 12, 24, rasp);
}

}  // namespace revs::sound
