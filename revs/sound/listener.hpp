// One person's ears. At each tick they are given a new aim, and on each frame they move towards it
// in closed form, without making a sample. This is saved state, kept whatever the options, so that
// the sound after a load or a discarded frame is that of a straight run.
#pragma once

#include "revs/sound/rival_voices.hpp"

namespace revs {

class Listener {
 public:
  /// Each of these is for before advance().
  void hear(const Surroundings& around, const CarState& earlier_car);
  void hear(const Jolt& jolt);

  enum class Presence : u8 { kThere, kPaused, kGone };
  /// Once a frame.
  void advance(int samples, Presence presence);

  /// The frame that was last advanced over.
  const SoundFrame& passage() const { return passage_; }
  bool awake() const { return awake_; }
  /// In samples.
  int since_tick() const { return since_tick_; }
  const Mover& ears() const { return ears_; }

  template <class Archive>
  void serialize(Archive& archive) {
    if constexpr (Archive::kLoading) *this = {};
    archive(awake_);
    if (!awake_) return;
    archive(passage_.to, aim_, glide_, since_tick_, ears_.position, ears_.velocity, rivals_);
  }

 private:
  static constexpr int kLongAgo = samples_in(1000);

  void strike(ImpactSound::Kind kind, int strength);
  void die_away();
  void glide(int samples);

  bool awake_ = false;  // if not, the rest is as it was made
  SoundFrame passage_;
  SoundMix aim_;
  u16 glide_ = 0;  // samples until the aim is reached
  u16 since_tick_ = kLongAgo;
  Mover ears_;
  RivalVoices rivals_;
};

}  // namespace revs
