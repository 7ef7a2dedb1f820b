// Measuring sound.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <vector>

namespace support {

using Channel = std::vector<double>;

/// From samples in which left and right alternate.
inline Channel channel_of(const std::vector<std::int16_t>& stereo, int ear) {
  Channel channel;
  for (std::size_t i = ear; i < stereo.size(); i += 2) channel.push_back(stereo[i]);
  return channel;
}

inline double loudness(const Channel& samples) {
  double sum = 0;
  for (const double sample : samples) sum += sample * sample;
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

inline double peak(const Channel& samples) {
  double most = 0;
  for (const double sample : samples) most = std::max(most, std::abs(sample));
  return most;
}

/// Of the last 16,384 samples at 48 kHz, under a Blackman-Harris window.
class Spectrum {
 public:
  static constexpr std::size_t kSize = 16384;
  static constexpr double kBin = 48000.0 / kSize;

  explicit Spectrum(const Channel& samples) : bins_(kSize) {
    const double turn = 2 * std::acos(-1.0);
    for (std::size_t i = 0, reversed = 0; i < kSize; ++i) {
      const double angle = turn * static_cast<double>(i) / kSize;
      bins_[reversed] = samples.at(samples.size() - kSize + i) *
                        (0.35875 - 0.48829 * std::cos(angle) + 0.14128 * std::cos(2 * angle) -
                         0.01168 * std::cos(3 * angle));
      for (std::size_t bit = kSize / 2; bit != 0 && ((reversed ^= bit) & bit) == 0;) bit /= 2;
    }
    for (std::size_t half = 1; half < kSize; half *= 2) {
      for (std::size_t k = 0; k < half; ++k) {
        const auto twist =
            std::polar(1.0, -turn * static_cast<double>(k) / 2 / static_cast<double>(half));
        for (std::size_t i = k; i < kSize; i += 2 * half) {
          const std::complex<double> odd = bins_[i + half] * twist;
          bins_[i + half] = bins_[i] - odd;
          bins_[i] += odd;
        }
      }
    }
  }

  /// The frequency of the strongest line in a band.
  double strongest(double from, double to) const {
    std::size_t best = bin(from);
    for (std::size_t i = best; i < bin(to); ++i) best = power(i) > power(best) ? i : best;
    const double below = std::log(power(best - 1));
    const double above = std::log(power(best + 1));
    const double offset = (above - below) / 2 / (2 * std::log(power(best)) - below - above);
    return (static_cast<double>(best) + offset) * kBin;
  }

  /// In decibels, of the frequencies that meet a condition.
  template <class Condition>
  double power_where(Condition counts) const {
    double sum = 1e-9;
    for (std::size_t i = 0; i < kSize / 2; ++i)
      sum += counts(static_cast<double>(i) * kBin) ? power(i) : 0;
    return 10 * std::log10(sum);
  }
  double band(double from, double to) const {
    return power_where([=](double hertz) { return hertz >= from && hertz < to; });
  }
  double whole() const { return band(0, 24000); }

 private:
  static std::size_t bin(double hertz) { return static_cast<std::size_t>(hertz / kBin); }
  double power(std::size_t i) const { return std::norm(bins_[i]); }

  std::vector<std::complex<double>> bins_;
};

}  // namespace support
