// Makes the Scenes of a session: live, replayed or a demonstration. It keeps what those need that
// is too large for a state, namely the recording and the circuits that are not being driven.
#pragma once

#include "revs/app/preview.hpp"
#include "revs/app/session.hpp"
#include "revs/replay/replay.hpp"

namespace revs {

/// A scene is valid until the next one of its kind is made.
class Director {
 public:
  /// Called after every frame, seen or not.
  void record(const Session& session) {
    timeline_.follow(session.state().replay_index, session.race());
  }
  const Timeline& timeline() const { return timeline_; }

  /// The player must be on the track.
  static Scene live(const Session& session, int player, const OutputSettings& settings,
                    const Profile& profile);
  /// Does a part of a circuit's survey. Returns the circuit if there was nothing left to do.
  const Circuit* survey_a_little(const Session& session, CircuitId circuit);
  /// The demonstration runs on this circuit if the list or the machine has it, and otherwise on the
  /// core's own.
  Scene demonstration(const Session& session, CircuitId circuit, int player = 0);
  /// Returns nothing if the timeline lacks the race, as it does after loading a state that was
  /// saved elsewhere.
  std::optional<Scene> replay(const Session& session);
  /// Call this after making a scene of the circuit. It is 0 if that is not in the list.
  Hundredths ideal_lap(const Session& session, CircuitId circuit) const;
  /// The number of the snapshot that the last replayed scene showed.
  u32 replayed_snapshot() const { return replay_.snapshot(); }

 private:
  Timeline timeline_;
  Replay replay_;
  Demonstration demonstration_;
  Preview preview_;
};

}  // namespace revs
