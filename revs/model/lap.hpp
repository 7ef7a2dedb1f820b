// A timed lap, and the path that its ghost follows. race/lap_recorder.hpp makes both, and
// profile/profile.hpp keeps the best of them in the save file.
#pragma once

#include <algorithm>
#include <array>

#include "revs/model/settings.hpp"
#include "revs/model/tick.hpp"

namespace revs {

using DriverName = std::array<u8, 12>;  // padded with spaces

struct Lap {
  enum Assist : u8 { kAutomaticGearbox = 1, kSteeringAssistance = 2 };
  /// Each level of Aids has a bit of `assists`, from this one up. Bits are only ever added during a
  /// lap, so they record every aid that it used.
  static constexpr int kFirstAidBit = 2;

  static constexpr u8 assist_for(Aids aids) {
    return static_cast<u8>(((1 << static_cast<int>(aids)) - 1) << kFirstAidBit);
  }

  u16 hundredths = 0;  // by the game's clock; 0 for no lap
  DriverName driver{};
  u8 assists = 0;

  /// The highest level of aid that was on at any time in the lap.
  Aids aids() const {
    int level = static_cast<int>(Aids::kFull);
    while (level > 0 && !emu::bit(assists, kFirstAidBit + level - 1)) --level;
    return static_cast<Aids>(level);
  }

  bool operator==(const Lap& other) const {
    return hundredths == other.hundredths && driver == other.driver && assists == other.assists;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(hundredths, driver, assists);
  }
};

/// Where the driver's eye was on every second tick of a lap. The points are packed into bytes,
/// which a save state can copy in one go.
class GhostPath {
 public:
  static constexpr int kTicksPerPoint = 2;
  /// This is enough for a lap of four minutes.
  static constexpr int kMostPoints = 1280;

  struct Point {
    Vector position;
    u16 yaw;
    LapDistance lap_distance;
  };

  int size() const { return size_; }
  Point operator[](int index) const;
  /// Returns whether there was room.
  bool push_back(const Point& point);
  void drop_front(int count);
  void keep_front(int count) { size_ = static_cast<u16>(std::min<int>(size_, count)); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(size_);
    archive.require(size_ <= kMostPoints);
    if (size_ > kMostPoints) size_ = 0;
    archive.bytes({bytes_.data(), std::size_t{size_} * kPointSize});
  }

 private:
  static constexpr std::size_t kPointSize = 10;

  u16 size_ = 0;
  std::array<u8, kMostPoints * kPointSize> bytes_{};
};

}  // namespace revs
