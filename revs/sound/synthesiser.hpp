// Makes the samples of what one person hears in a frame. docs/picture-and-sound.md describes each
// part.
#pragma once

#include "revs/sound/waves.hpp"

namespace revs::sound {

class Synthesiser {
 public:
  /// Its result stands until the next call. `samples` is from 1 to kRoom - kRun. The other player's
  /// car is left out if they are heard in their own right.
  void play(const SoundFrame& passage, int samples, bool with_other_player);

  // An ear hears the middle and its own side.
  const Bus& middle() const { return middle_; }
  const Bus& side(int ear) const { return sides_[ear]; }

 private:
  class Score;

  void play_engine(const Score& score);
  void play_starter(const Score& score);
  void play_tyres(const Score& score);
  void play_ground(const Score& score);
  void play_wind(const Score& score);
  void play_other_car(const Score& score, int car);
  void play_blow(const Score& score, const ImpactSound& blow);

  Waves waves_;
  Bus middle_{};
  std::array<Bus, 2> sides_{};
  // For work in hand.
  Signal first_{};
  Signal second_{};
  Signal third_{};
};

}  // namespace revs::sound
