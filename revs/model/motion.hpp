// Records where everything is at each tick, and says where it is in between. This is saved state,
// kept whatever the view, so that the first picture after a load is that of a straight run.
#pragma once

#include <array>

#include "revs/game/memory.hpp"
#include "revs/model/world.hpp"

namespace revs {

struct Camera {
  Vector position;
  u16 yaw = 0;
  i32 pitch = 0;    // upwards, in kLine
  i32 horizon = 0;  // its elevation, in kLine

  template <class Archive>
  void serialize(Archive& archive) {
    archive(position, yaw, pitch, horizon);
    for (const i32 angle : {pitch, horizon}) archive.require(angle > -0x40000 && angle < 0x40000);
  }
};

struct CarPlace {
  i32 along = 0;   // in 256ths of a segment, round the lap
  i16 across = 0;  // in 4096ths of the road, from its right edge

  template <class Archive>
  void serialize(Archive& archive) {
    archive(along, across);
    archive.require(along >= 0 && along < 256 * kMaxSegments);
  }
};

struct Pose {
  Camera camera;
  std::array<CarPlace, kDrivers> cars;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(camera, cars);
  }
};

/// What the picture needs of a tick, other than the things that move.
struct Backdrop {
  static constexpr int kLightLines = 10;

  bool has_rivals = false;
  bool backwards = false;
  bool fence = false;
  bool lights_shown = false;
  std::array<u8, kLightLines> lights{};  // mode 5 bytes, from the bottom
  std::array<u8, 8> fence_patterns{};    // four lines on grass, then four on sky
  u8 player = 0;
  u16 white_segment = 0;  // one whose verges are white; the stripes alternate from it

  template <class Archive>
  void serialize(Archive& archive) {
    archive(has_rivals, backwards, fence, lights_shown, lights, fence_patterns, player,
            white_segment);
  }
};

/// The number of segments in a lap, made safe to index and divide by.
int track_length(ConstMemory memory);

class Motion {
 public:
  /// Once the tick's physics has run. The picture takes `duration` to get there.
  void record(ConstMemory memory, Cycles now, Cycles duration);
  /// The game finds its horizon a little later.
  void record_horizon(ConstMemory memory);
  void record_crash(ConstMemory memory);
  /// The next tick does not follow on from the last.
  void cut() { cut_ = true; }

  bool has_begun() const { return duration_ != 0; }
  Cycles latest_time() const { return time_; }
  const Pose& latest() const { return to_; }
  Pose at(Cycles now) const;
  /// How many 256ths of a tick have passed since a record, up to two ticks.
  int ticks_since(Cycles time, Cycles now) const;
  const Backdrop& backdrop() const { return backdrop_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(from_, to_, backdrop_, time_, duration_, length_, cut_);
    archive.require_time(time_);
    archive.require(duration_ >= 0 && length_ > 0 && length_ <= kMaxSegments);
  }

 private:
  Pose from_;
  Pose to_;
  Backdrop backdrop_;
  Cycles time_ = 0;
  i32 duration_ = 0;
  i16 length_ = 1;
  bool cut_ = true;
};

}  // namespace revs
