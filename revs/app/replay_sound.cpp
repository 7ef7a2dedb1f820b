#include "revs/app/replay_sound.hpp"

#include "revs/race/microphone.hpp"

namespace revs {

const Listener& ReplaySound::advance(const Session& session, const Timeline& timeline,
                                     std::size_t samples) {
  using Presence = Listener::Presence;
  const ReplayControls& controls = session.home().replay();
  const Presence presence = !session.is_replaying() ? Presence::kGone
                            : controls.is_silent()  ? Presence::kPaused
                                                    : Presence::kThere;
  if (presence == Presence::kThere && listener_.since_tick() >= samples_in(90)) {
    if (const auto field = replay_.field(timeline, session.reel(), controls.viewing()))
      hear_from(*field, controls.viewing().angle, listener_);
  }
  listener_.advance(static_cast<int>(samples), presence);
  return listener_;
}

}  // namespace revs
