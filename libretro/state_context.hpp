// Who is saving or loading states, and so whether this is netplay.
#pragma once

#include "libretro/frontend.hpp"

namespace libretro {

/// The bits of GET_AUDIO_VIDEO_ENABLE.
constexpr int kVideoWanted = 1;
constexpr int kAudioWanted = 2;
constexpr int kFastStates = 4;
constexpr int kAudioNeverWanted = 8;  // the second instance of run-ahead

inline int wanted_output(const Frontend& frontend) {
  return frontend.poll(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, kVideoWanted | kAudioWanted);
}

/// RetroArch names netplay only while it saves or loads, but then it saves before every frame.
class StateContext {
 public:
  explicit StateContext(const Frontend& frontend) : frontend_(frontend) {}

  void note_save();
  /// During a load: whether the state is the player's, and not from run-ahead or netplay.
  bool is_players_load() const;
  void note_load();
  void note_frame();
  /// Not for use during a save or a load.
  bool in_netplay() const;
  /// For use at any time, though it knows only frontends that name netplay.
  bool in_netplay_lately() const { return netplay_frames_ > 0; }

 private:
  int context() const;

  const Frontend& frontend_;
  int netplay_frames_ = 0;  // until it is taken to have ended
};

}  // namespace libretro
