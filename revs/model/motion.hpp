// Turns the game's eleven ticks a second into smooth movement. Motion keeps the latest Tick, and
// interpolates where everything is between ticks. Each Game records into one, and
// race/live_scene.hpp makes the Scene from it. It is saved state, and is kept whichever view is
// chosen, so that the first picture after a load equals that of a straight run.
#pragma once

#include "revs/model/car_history.hpp"
#include "revs/model/lanes.hpp"
#include "revs/model/skid_marks.hpp"
#include "revs/model/splits.hpp"

namespace revs {

class Motion {
 public:
  /// Called when a tick's physics has run. The picture moves to the new positions over the next
  /// `duration`.
  void record(const Tick& tick, int lap_segments, Cycles now, Cycles duration);
  /// Called later in the same tick, when the game has found its horizon. `lines` counts screen
  /// lines above the level of the car.
  void record_horizon(int lines);
  void record_crash(const Backdrop::FencePatterns& patterns);
  void record_contact(Cycles now) { history_.record_contact(now); }
  /// Says that the car has been moved, so the picture must jump to the next tick and not glide
  /// there.
  void cut() { cut_ = true; }

  bool has_begun() const { return duration_ != 0; }
  Cycles latest_time() const { return time_; }
  int lap_segments() const { return length_; }
  const Tick& latest() const { return tick_; }
  /// The player's car as it was one tick before latest().
  const CarState& earlier_car() const { return earlier_car_; }
  const Lanes& lanes() const { return lanes_; }
  const CarHistory& history() const { return history_; }
  const SkidMarks& skid_marks() const { return skid_marks_; }
  Pose at(Cycles now) const;
  /// The time from `time` to `now`, in ticks, and at most two of them.
  Fraction ticks_since(Cycles time, Cycles now) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(from_, tick_, time_, duration_, length_, cut_);
    archive.since(2, earlier_car_);
    archive.since(2, lanes_);
    archive.since(2, skid_marks_);
    archive.since(2, splits_);
    archive.since(3, history_);
    archive.require_time(time_);
    archive.require(duration_ >= 0 && length_ > 0 && length_ <= kMaxSegments);
  }

 private:
  Pose from_;  // where the picture was when the latest tick was recorded
  Tick tick_;
  CarState earlier_car_;
  Lanes lanes_;
  SkidMarks skid_marks_;
  Splits splits_;
  CarHistory history_;
  Cycles time_ = 0;
  i32 duration_ = 0;
  i16 length_ = 1;  // of the lap, in segments
  bool cut_ = true;
};

}  // namespace revs
