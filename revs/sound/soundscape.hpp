// All that the remastered sound carries from one frame to the next: a listener in each cockpit, and
// one at the demonstration race.
#pragma once

#include <memory>

#include "revs/race/race.hpp"
#include "revs/replay/demonstration.hpp"
#include "revs/sound/listener.hpp"

namespace revs {

class Soundscape {
 public:
  /// The longest frame that is heard.
  static constexpr int kMostSamples = emu::Sound::kSampleRate / 25;

  /// To silence, so that what follows a reset does not depend on what came before.
  void reset();
  /// Allocates what the demonstration needs, so that no frame has to.
  void prepare_demonstration();

  enum class Activity : u8 { kRace, kPause, kDemonstration };
  /// Once a frame, after the race has run. It takes the players' jolts.
  void advance(Race& race, Activity activity, std::size_t samples);

  struct Cockpit {
    Listener listener;
    Cycles tick_time = 0;  // of the latest that it has heard
    // How much of the machine's own sound passes through, at each end of the frame.
    Level machine_from = kFullLevel;
    Level machine_to = kFullLevel;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(listener, tick_time, machine_to);
      archive.require(machine_to >= 0);
    }
  };

  const Cockpit& cockpit(int player) const { return cockpits_[player]; }
  const Listener& spectator() const { return spectator_; }
  /// There are two players, or their sound has yet to fade.
  bool paired() const { return paired_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cockpits_, spectator_, paired_);
  }

 private:
  void advance_cockpit(Race& race, int player, bool paused, int samples);
  void hear_tick(const Race& race, int player);
  void hear_demonstration(Cycles now);

  std::array<Cockpit, kPlayers> cockpits_;
  Listener spectator_;
  bool paired_ = false;
  std::shared_ptr<Demonstration> demonstration_;  // made when it is needed; it has no state
};

}  // namespace revs
