// What one person hears, as it changes over time. At each of the game's ticks the listener is given
// a new target mix (acoustics.hpp). On each frame it glides towards that target, and advances every
// oscillator's phase by a formula, without making a sample. Synthesiser makes the samples, if
// wanted.
//
// A Listener runs, and is in the save state, whatever the options are. So the sound after a load or
// a discarded frame is exactly that of a straight run.
#pragma once

#include "revs/sound/rival_voices.hpp"

namespace revs {

class Listener {
 public:
  /// These report a new tick, and a jolt to the car. Call them before the frame's advance().
  void hear(const Surroundings& around, const CarState& earlier_car);
  void hear(const Jolt& jolt);

  /// A paused listener fades out quickly, and keeps its state. One that is gone fades slowly, and
  /// is then reset.
  enum class Presence : u8 { kPresent, kPaused, kGone };
  /// Moves on by one frame, which is `samples` long.
  void advance(int samples, Presence presence);

  /// The sound at each end of the frame that advance() last covered.
  const SoundFrame& frame() const { return frame_; }
  /// Whether the listener has heard a tick since it was made or reset.
  bool awake() const { return awake_; }
  /// The time since the latest tick, in samples.
  int since_tick() const { return since_tick_; }
  const MovingPoint& ears() const { return ears_; }

  template <class Archive>
  void serialize(Archive& archive) {
    if constexpr (Archive::kLoading) *this = {};
    archive(awake_);
    if (!awake_) return;
    archive(frame_.to, target_, glide_, since_tick_, ears_.position, ears_.velocity, rivals_);
  }

 private:
  static constexpr int kLongAgo = samples_in(1000);

  void start_impact(ImpactSound::Kind kind, int strength);
  void die_away();
  void glide(int samples);

  bool awake_ = false;  // while this is false, the other members have their initial values
  SoundFrame frame_;
  SoundMix target_;
  u16 glide_ = 0;  // samples until the target is reached
  u16 since_tick_ = kLongAgo;
  MovingPoint ears_;
  RivalVoices rivals_;
};

}  // namespace revs
