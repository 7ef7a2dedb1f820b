#include "revs/app/replay_sound.hpp"

#include "revs/sound/microphone.hpp"

namespace revs {

const Listener& ReplaySound::advance(const Session& session, const Timeline& timeline,
                                     std::size_t samples) {
  using Presence = Listener::Presence;
  const ReplayControls& controls = session.home().replay();
  // A pause's fade is short enough to be over before a race can resume.
  const bool playing = session.is_replaying() && !controls.is_silent();
  const Presence presence = playing ? Presence::kThere : Presence::kPaused;
  if (!session.is_replaying() && listener_.awake() && listener_.passage().silent()) listener_ = {};
  if (presence == Presence::kThere && listener_.since_tick() >= samples_in(90)) {
    if (const auto field = replay_.scene(timeline, session.reel(), controls.viewing()))
      hear_from(*field, controls.viewing().angle, listener_);
  }
  listener_.advance(static_cast<int>(samples), presence);
  return listener_;
}

}  // namespace revs
