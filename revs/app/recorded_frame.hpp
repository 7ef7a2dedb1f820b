// Runs a frame, and passes between the session and the records whatever it should.
#pragma once

#include "revs/app/session.hpp"

namespace revs {

/// Only what changes during the frame is kept, so loading a state changes no record.
inline Frame run_recorded_frame(Session& session, Records& records, const Controls& controls,
                                emu::Monitor* monitor, emu::Log& log) {
  session.recall(records.preferences());
  const Preferences before = session.preferences();
  const Frame frame = session.run_frame(controls, monitor, log);
  records.note_changes(before, session.preferences());
  for (int player = 0; player < session.machines(); ++player) {
    const LapRecorder& laps = session.seat(player).game().laps();
    if (const Lap* lap = laps.settled_lap())
      records.add(session.track(), *lap, laps.path(), laps.settled_points());
  }
  return frame;
}

}  // namespace revs
