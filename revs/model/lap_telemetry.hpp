// How a lap was driven, at even marks along it.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "revs/model/tick.hpp"

namespace revs {

constexpr int kSectors = 3;

/// It is kept as bytes, which states copy quickly.
class LapTelemetry {
 public:
  /// The last is on the line.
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
    return {emu::word(bytes[1], bytes[0]), Speed::of(bytes[2] * 128),
            std::clamp<int>(static_cast<i8>(bytes[3]), -100, 100),
            std::min(static_cast<Gear>(bytes[4]), Gear::kFifth)};
  }
  /// There must be room.
  void push_back(const Sample& sample) {
    const int time = std::clamp(sample.hundredths, 0, 0xFFFF);
    u8* bytes = &bytes_[size_++ * kSampleSize];
    for (const int byte : {time >> 8, time, std::min(sample.speed.count / 128, 255), sample.pedal,
                           static_cast<int>(sample.gear)})
      *bytes++ = emu::low_byte(byte);
  }
  bool operator==(const LapTelemetry& other) const {
    return size_ == other.size_ &&
           std::equal(bytes_.data(), bytes_.data() + size_ * kSampleSize, other.bytes_.data());
  }
  void clear() { size_ = 0; }

  /// In hundredths, once this many marks were passed.
  int time_after(int marks) const { return marks == 0 ? 0 : (*this)[marks - 1].hundredths; }
  Hundredths time() const { return {time_after(size_)}; }
  /// 0 until it has been driven.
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

/// A track's best sectors, and its best two laps that have a trace.
struct ReferenceLaps {
  std::array<u16, kSectors> sectors{};  // 0 for none
  LapTelemetry lap;
  LapTelemetry next_best;

  /// The trace must be whole.
  void add(const LapTelemetry& trace) {
    for (int sector = 0; sector < kSectors; ++sector) {
      if (sectors[sector] == 0 || trace.sector(sector) < sectors[sector])
        sectors[sector] = static_cast<u16>(trace.sector(sector));
    }
    const auto beats = [&](const LapTelemetry& old) {
      return !old.whole() || trace.time() < old.time();
    };
    if (beats(lap)) {
      next_best = std::exchange(lap, trace);
    } else if (beats(next_best) && !(trace == lap)) {
      next_best = trace;
    }
  }
  Hundredths best_possible() const { return {sectors[0] + sectors[1] + sectors[2]}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sectors, lap, next_best);
  }
};

}  // namespace revs
