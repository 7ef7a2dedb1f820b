// The last places at which a player's tyres slid or ran on the grass. The remastered view draws
// tyre marks, smoke and dust from them. Motion owns one, and it is saved state, so that those
// effects survive a load or a rollback.
#pragma once

#include <algorithm>
#include <array>

#include "revs/model/tick.hpp"

namespace revs {

class SkidMarks {
 public:
  enum Cause : u8 { kFrontSkid = 1, kRearSkid = 2, kGrass = 4 };

  struct Mark {
    i16 x = 0;  // of the eye, in the game's units
    i16 z = 0;
    u16 yaw = 0;
    LapDistance lap_distance;
    u16 tick = 0;
    u8 causes = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(x, z, yaw, lap_distance, tick, causes);
    }
  };

  /// Called once a tick. A cut skips a tick's number, so that marks on either side of it are not
  /// joined up.
  void record(const Tick& tick, bool cut) {
    ticks_ = static_cast<u16>(ticks_ + (cut ? 2 : 1));
    const CarState& car = tick.car;
    const int causes = car.grass_bump != 0
                           ? kGrass
                           : (car.front_skids ? kFrontSkid : 0) | (car.rear_skids ? kRearSkid : 0);
    if (causes == 0 || car.airborne || car.speed < speed_steps(1)) return;
    if (count_ == marks_.size())
      std::copy(marks_.begin() + 1, marks_.begin() + count_--, marks_.begin());
    const Camera& eye = tick.pose.camera;
    marks_[count_++] = {static_cast<i16>(eye.position.x / kUnit),
                        static_cast<i16>(eye.position.z / kUnit),
                        eye.yaw,
                        tick.pose.cars[tick.backdrop.player % kDrivers].lap_distance(),
                        ticks_,
                        emu::low_byte(causes)};
  }

  /// The marks, with the oldest first.
  Span<const Mark> marks() const { return {marks_.data(), count_}; }
  /// How many ticks old a mark is. One from the latest tick has an age of 0.
  int age(const Mark& mark) const { return static_cast<u16>(ticks_ - mark.tick); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(ticks_, count_);
    archive.require(count_ <= marks_.size());
    if (!archive.ok()) count_ = 0;
    for (int i = 0; i < count_; ++i) archive(marks_[i]);
  }

 private:
  u16 ticks_ = 0;
  u8 count_ = 0;
  std::array<Mark, 48> marks_{};
};

}  // namespace revs
