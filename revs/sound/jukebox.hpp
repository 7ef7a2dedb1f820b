// Keeps track of the tune and the cues that are playing (score.hpp), and of how far each has got.
// It makes no samples. Like a Listener, it runs and is in the save state whatever the options are,
// so the sound after a load is exactly that of a straight run.
#pragma once

#include <array>

#include "revs/model/cue.hpp"
#include "revs/model/sound_state.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class Jukebox {
 public:
  struct Playing {
    Cue cue = Cue::kNone;
    u32 age = 0;  // in samples

    template <class Archive>
    void serialize(Archive& archive) {
      archive(cue, age);
      archive.require(cue <= Cue::kFanfare && age <= samples_in(60'000));
    }
  };

  /// What is playing at one instant.
  struct Moment {
    std::array<Playing, 4> cues{};
    u32 tune_time = 0;  // in samples
    Level tune_level = 0;
  };

  /// A cue that has only just begun is not begun again, so two players share one set of beeps.
  void play(Cue cue);
  /// Moves on by one frame, which is `samples` long. The tune fades in or out.
  void advance(int samples, bool wants_tune);

  /// These are the two ends of the frame that advance() last covered.
  const Moment& from() const { return from_; }
  const Moment& to() const { return to_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(to_.cues, to_.tune_time, to_.tune_level);
    archive.require(to_.tune_level >= 0 && to_.tune_time <= samples_in(60'000));
  }

 private:
  Moment from_;
  Moment to_;
};

/// Notices the events of one car's race that have a cue, by comparing each tick with the last.
class Announcer {
 public:
  /// In a duel, only the winner has a fanfare.
  void follow(const Tick& tick, bool is_duel, Jukebox& jukebox);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(red_lights_, lap_, lap_was_timed_);
  }

 private:
  u8 red_lights_ = 0;
  u16 lap_ = 0;
  bool lap_was_timed_ = false;
};

}  // namespace revs
