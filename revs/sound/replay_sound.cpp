#include "revs/sound/replay_sound.hpp"

#include "revs/sound/microphone.hpp"

namespace revs {

const Listener* ReplaySound::advance(const ReplayControls& controls, bool is_showing,
                                     const Timeline& timeline, const ReplayIndex& replay_index,
                                     std::size_t samples) {
  const u32 frame = controls.frame();
  if (frame == 0) return nullptr;
  const Kept& before = kept_[(frame - 1) % kFramesKept];
  Kept& now = kept_[frame % kFramesKept];
  now = {frame, frame > 1 && before.frame == frame - 1 ? before.listener : Listener()};

  constexpr int kSamplesInATick = samples_in(90);
  const bool is_playing = is_showing && !controls.is_silent();
  if (is_playing && now.listener.since_tick() >= kSamplesInATick) {
    if (const std::optional<Scene> scene =
            replay_.scene(timeline, replay_index, controls.playback()))
      hear_from(*scene, controls.playback().camera, now.listener);
  }
  using Presence = Listener::Presence;
  now.listener.advance(static_cast<int>(samples),
                       is_playing ? Presence::kPresent : Presence::kPaused);
  return &now.listener;
}

}  // namespace revs
