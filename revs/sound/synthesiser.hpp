// Makes the samples of what one Listener hears in a frame, from the pitches and levels at the
// frame's two ends. It layers the engine, starter, tyres, kerbs, grass, wind, the crowd, other cars
// and impacts, each built from the wavetables of waves.hpp by the operations of signal.hpp. It
// remembers nothing from frame to frame, so it need not run for frames that nobody hears.
#pragma once

#include "revs/sound/waves.hpp"

namespace revs::sound {

class Synthesiser {
 public:
  /// Fills the buses, which are valid until the next call. `samples` is from 1 to kBufferLength -
  /// kRun. On a split screen the other player has their own listener, so their car is left out by
  /// passing false for `with_other_player`.
  void play(const SoundFrame& frame, int samples, bool with_other_player);

  // Each ear hears the sum of the middle bus and its own side's. Ear 0 is the left.
  const Bus& middle() const { return middle_; }
  const Bus& side(int ear) const { return sides_[ear]; }

  const Waves& waves() const { return waves_; }

 private:
  class MixBlock;

  void play_engine(const MixBlock& block);
  void play_starter(const MixBlock& block);
  void play_tyres(const MixBlock& block);
  void play_ground(const MixBlock& block);
  void play_wind(const MixBlock& block);
  void play_crowd(const MixBlock& block);
  void play_other_car(const MixBlock& block, int car);
  void play_impact(const MixBlock& block, const ImpactSound& impact);

  Waves waves_;
  Bus middle_{};
  std::array<Bus, 2> sides_{};
  // Scratch buffers.
  Signal first_{};
  Signal second_{};
  Signal third_{};
};

}  // namespace revs::sound
