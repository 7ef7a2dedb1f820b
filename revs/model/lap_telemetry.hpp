// How a lap was driven: the time, speed, pedal and gear at evenly spaced marks along it.
// race/telemetry_recorder.hpp records it, and the sector times and the page that compares laps are
// made from it.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "revs/model/tick.hpp"

namespace revs {

constexpr int kSectors = 3;

/// The samples are packed into bytes, which a save state can copy in one go.
class LapTelemetry {
 public:
  /// The marks in a lap. The last one is on the finish line.
  static constexpr int kMarks = 192;
  static constexpr int kMarksInSector = kMarks / kSectors;

  struct Sample {
    int hundredths;  // since the line
    Speed speed;
    int pedal;  // in percent; the brake is negative
    Gear gear;
  };

  static int pedal_of(const Pedals& pedals) {
    if (pedals.brake()) return -std::min(100 * pedals.travel / Pedals::kFullBrake, 100);
    return pedals.throttle() ? std::min(100 * pedals.travel / Pedals::kFullThrottle, 100) : 0;
  }

  int size() const { return size_; }
  bool whole() const { return size_ == kMarks; }
  Sample operator[](int mark) const {
    const u8* const bytes = &bytes_[mark * kSampleSize];
    return {emu::word(bytes[1], bytes[0]), Speed::of(bytes[2] * kHalfSpeedStep),
            std::clamp<int>(static_cast<i8>(bytes[3]), -100, 100),
            std::min(static_cast<Gear>(bytes[4]), Gear::kFifth)};
  }
  /// The lap must not be whole() yet.
  void push_back(const Sample& sample) {
    const int time = std::clamp(sample.hundredths, 0, 0xFFFF);
    u8* bytes = &bytes_[size_++ * kSampleSize];
    for (const int byte : {time >> 8, time, std::min(sample.speed.count / kHalfSpeedStep, 255),
                           sample.pedal, static_cast<int>(sample.gear)})
      *bytes++ = emu::low_byte(byte);
  }
  bool operator==(const LapTelemetry& other) const {
    return size_ == other.size_ &&
           std::equal(bytes_.data(), bytes_.data() + size_ * kSampleSize, other.bytes_.data());
  }
  void clear() { size_ = 0; }

  /// The time in hundredths of a second at which this many marks had been passed.
  int time_after(int marks) const { return marks == 0 ? 0 : (*this)[marks - 1].hundredths; }
  Hundredths time() const { return {time_after(size_)}; }
  /// The time of a sector in hundredths of a second, or 0 if the sector has not been finished.
  int sector(int number) const {
    const int end = (number + 1) * kMarksInSector;
    return size_ < end ? 0 : std::max(time_after(end) - time_after(end - kMarksInSector), 0);
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(size_);
    archive.require(size_ <= kMarks);
    if (size_ > kMarks) size_ = 0;
    archive.bytes({bytes_.data(), size_ * kSampleSize});
  }

 private:
  static constexpr std::size_t kSampleSize = 5;

  u8 size_ = 0;
  std::array<u8, kMarks * kSampleSize> bytes_{};
};

/// What a lap is compared with: the player's best time for each sector of a circuit, and the
/// telemetry of their two best laps there.
struct ReferenceLaps {
  std::array<u16, kSectors> sectors{};  // 0 for none
  LapTelemetry lap;
  LapTelemetry next_best;

  /// Takes any records that a new lap has set. Its telemetry must be whole.
  void add(const LapTelemetry& telemetry) {
    for (int sector = 0; sector < kSectors; ++sector) {
      if (sectors[sector] == 0 || telemetry.sector(sector) < sectors[sector])
        sectors[sector] = static_cast<u16>(telemetry.sector(sector));
    }
    const auto beats = [&](const LapTelemetry& old) {
      return !old.whole() || telemetry.time() < old.time();
    };
    if (beats(lap)) {
      next_best = std::exchange(lap, telemetry);
    } else if (beats(next_best) && !(telemetry == lap)) {
      next_best = telemetry;
    }
  }
  Hundredths best_possible() const { return {sectors[0] + sectors[1] + sectors[2]}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sectors, lap, next_best);
  }
};

}  // namespace revs
