// The remastered sound, which makes the cockpit sound like a four-cylinder Formula 3 car among
// others. It is synthesised in integers, from no recordings, in three steps. At each tick,
// acoustics.hpp turns the race into a target mix of pitches and levels. On each frame, a Listener
// (listener.hpp) glides towards it. For a frame that is heard, Mixer (mixer.hpp) has the
// Synthesiser make the samples.
//
// Soundscape is all that those steps carry from one frame to the next: a listener in each cockpit,
// one at the demonstration race, and the Jukebox. It runs, and is in the save state, whichever
// sound is chosen, so netplay peers may choose differently.
#pragma once

#include <memory>

#include "revs/race/race.hpp"
#include "revs/replay/demonstration.hpp"
#include "revs/sound/jukebox.hpp"
#include "revs/sound/listener.hpp"

namespace revs {

class Soundscape {
 public:
  /// The most samples in a frame. Any more are dropped.
  static constexpr int kMostSamples = emu::Sound::kSampleRate / 25;

  /// Returns to silence, so that what follows a reset does not depend on what came before.
  void reset();
  /// Allocates what the demonstration needs, so that no frame has to.
  void prepare_demonstration();

  /// At Home, the tune plays over the demonstration.
  enum class Activity : u8 { kRace, kPause, kDemonstration, kHome };
  void play(Cue cue) { jukebox_.play(cue); }
  /// Call this once a frame, after the race has run. It consumes the players' jolts.
  void advance(Race& race, Activity activity, std::size_t samples);

  struct Cockpit {
    Listener listener;
    Announcer announcer;
    Cycles tick_time = 0;  // of the latest tick that the listener has heard
    // How much of the machine's own sound passes through, at each end of the frame.
    Level machine_from = kFullLevel;
    Level machine_to = kFullLevel;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(listener, tick_time, machine_to);
      archive.since(3, announcer);
      archive.require(machine_to >= 0);
    }
  };

  const Cockpit& cockpit(int player) const { return cockpits_[player]; }
  const Jukebox& jukebox() const { return jukebox_; }
  const Listener& spectator() const { return spectator_; }
  /// Whether the second cockpit is in use: there are two players, or their sound has yet to fade.
  bool paired() const { return paired_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cockpits_, spectator_, paired_);
    archive.since(3, jukebox_);
  }

 private:
  void advance_cockpit(Race& race, int player, bool paused, int samples);
  void hear_tick(const Race& race, int player);
  void hear_demonstration(Cycles now);

  std::array<Cockpit, kPlayers> cockpits_;
  Listener spectator_;
  Jukebox jukebox_;
  bool paired_ = false;
  std::shared_ptr<Demonstration> demonstration_;  // made when needed, and not in the save state
};

}  // namespace revs
