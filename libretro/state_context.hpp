// Works out why the frontend is saving or loading a state: for the player, for run-ahead or for
// netplay. The Core needs to know, because a frame that may be rolled back must not change the save
// file yet. Run-ahead may also run a second copy of the core, its "second instance", which must not
// save at all.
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

/// RetroArch reports netplay only during a save or a load. But in netplay it saves before every
/// frame, so this remembers the last report for a while.
class StateContext {
 public:
  explicit StateContext(const Frontend& frontend) : frontend_(frontend) {}

  void note_save();
  /// Call this during a save or a load. It returns how many frames the frontend may undo, which is
  /// 0 if the state is the player's own and not one for run-ahead or netplay.
  int longest_rollback() const;
  /// Call these two during a save or a load.
  bool is_run_ahead() const;
  bool is_for_second_instance() const;
  /// Whether the last frame ran in the copy of the core that run-ahead may use for its pictures.
  bool is_second_instance() const { return is_second_instance_; }
  void note_load();
  /// `wanted` is the answer of wanted_output().
  void note_frame(int wanted);
  /// Call this only outside a save or a load.
  bool in_netplay() const;

 private:
  int context() const;

  const Frontend& frontend_;
  int netplay_frames_ = 0;  // frames until netplay is assumed to have ended
  bool is_second_instance_ = false;
};

}  // namespace libretro
