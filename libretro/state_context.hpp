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
  /// During a save or a load: how many frames the frontend may undo. It is 0 if the state is the
  /// player's own, and not a snapshot for run-ahead or netplay.
  int longest_rollback() const;
  /// During a save or a load.
  bool is_run_ahead() const;
  bool is_for_second_instance() const;
  /// Whether the last frame ran in the copy of the core that run-ahead may use for its pictures.
  bool is_second_instance() const { return is_second_instance_; }
  void note_load();
  /// `wanted` is the answer of wanted_output().
  void note_frame(int wanted);
  /// Not for use during a save or a load.
  bool in_netplay() const;

 private:
  int context() const;

  const Frontend& frontend_;
  int netplay_frames_ = 0;  // until it is taken to have ended
  bool is_second_instance_ = false;
};

}  // namespace libretro
