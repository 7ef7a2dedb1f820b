// What has lately happened to a player's car, as far as the cameras and effects need it: its last
// few headings, and when it was last put on the road, touched another car or finished. Motion owns
// one, which is saved state. A replay makes one afresh from its snapshots.
#pragma once

#include <array>
#include <optional>

#include "revs/model/fraction.hpp"
#include "revs/model/tick.hpp"

namespace revs {

/// The game holds a car in the fence for about this many milliseconds.
constexpr i32 kCrashLasts = 2100;

/// The milliseconds since each thing that a picture dwells on. An empty one has not happened.
struct Moments {
  static constexpr i32 kLongAgo = 3'600'000;

  i32 since_placed = kLongAgo;     // at the start of the session, or back on the road
  bool was_recovered = false;      // that placing followed a crash
  std::optional<i32> since_crash;  // set only while the car is in the fence
  std::optional<i32> since_contact;
  std::optional<i32> since_finish;
  RacePosition finishing_place;
};

/// Where the chase camera is, in relation to its car.
struct Chase {
  i32 lag = 0;  // how far its heading is to the left of the car's, in kTurn
  Speed pace;   // the car's speed over the last second or so
};

class CarHistory {
 public:
  /// Called once a tick. `cut` means that the car has been moved, so this tick does not follow on
  /// from the last.
  void record(const Tick& tick, bool cut, Cycles now);
  void record_crash() { has_crashed_ = true; }
  void record_contact(Cycles now) { contact_time_ = now; }

  /// What to add to a yaw that turns evenly from the last tick but one to the last, so that its
  /// rate of turn never jumps. `since_tick` is in ticks.
  i32 yaw_smoothing(Fraction since_tick) const;
  /// The lag is from the yaw with that smoothing added.
  Chase chase(Fraction since_tick) const;
  Moments moments(Cycles now) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(position_, yaw_, turns_, lags_, smoothed_speeds_, has_begun_, has_crashed_,
            was_recovered_);
    archive(placed_time_, contact_time_, finish_time_, finishing_place_);
    for (const Cycles time : {placed_time_, contact_time_, finish_time_})
      archive.require_time(time);
  }

 private:
  i32 turn_of_camera(const Tick& tick, int heading) const;

  Vector position_;
  u16 yaw_ = 0;
  // Each of these has the latest tick's value first.
  std::array<i16, 3> turns_{};  // the change of yaw in a tick
  std::array<i16, 3> lags_{};   // as in Chase, at the ticks themselves
  std::array<Speed, 3> smoothed_speeds_{};

  bool has_begun_ = false;
  bool has_crashed_ = false;
  bool was_recovered_ = false;
  Cycles placed_time_ = 0;  // each of these is 0 for never
  Cycles contact_time_ = 0;
  Cycles finish_time_ = 0;
  RacePosition finishing_place_;
};

}  // namespace revs
