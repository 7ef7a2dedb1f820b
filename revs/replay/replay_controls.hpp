// The buttons of a replay: pause, speed, winding, and the choice of car and camera. They set the
// Playback that Replay shows. This class is saved state, and reads only the ReplayIndex and never
// the Timeline, so netplay peers stay in step however much of the race each of them has kept.
#pragma once

#include "revs/model/menu_input.hpp"
#include "revs/model/text.hpp"
#include "revs/replay/replay.hpp"

namespace revs {

class ReplayControls {
 public:
  /// Called once a frame during a replay. Returns whether the player is still watching.
  bool update(const MenuInput& input, const ReplayIndex& replay_index, int refresh);

  /// Called once a frame whenever no replay is showing, so that the last one's sound can fade.
  void wind_down();

  /// Frames since the replay began, or 0 once it has ended and its sound has faded.
  u32 frame() const { return frame_; }
  const Playback& playback() const { return playback_; }
  bool is_paused() const { return paused_; }
  /// A replay makes no sound while it is paused or being wound.
  bool is_silent() const { return paused_ || frames_scrubbing_ > 0; }
  /// A caption such as "PAUSED" or "1/2 SPEED", which is empty at normal speed.
  Text pace() const;
  /// The legend is shown for a while after each press, and while the replay is paused.
  bool shows_help() const { return frames_of_help_ > 0 || paused_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(playback_.position, playback_.entry, playback_.car, playback_.camera, speed_, paused_,
            frames_scrubbing_, frames_of_help_);
    archive.since(3, frame_);
    archive.since(3, frames_of_fade_);
    archive.require(playback_.entry >= Fraction{} && playback_.entry <= playback_.position &&
                    playback_.position < Fraction::wholes(ReplayIndex::kLongest) &&
                    playback_.car <= Playback::kDirectorsChoice);
    archive.require(playback_.camera <= ReplayCamera::kHelicopter && speed_ >= kSlowest &&
                    speed_ <= kFastest);
  }

 private:
  // `speed_` is a power of two, so these limits are an eighth of normal speed and 16 times it.
  static constexpr int kSlowest = -3;
  static constexpr int kFastest = 4;
  static constexpr u8 kHelpFrames = 250;

  void jump(int direction, const ReplayIndex& replay_index);
  void choose_car(const ReplayIndex& replay_index);
  void move(int scrub, const ReplayIndex& replay_index, int refresh);

  Playback playback_;
  u32 frame_ = 0;
  u8 frames_of_fade_ = 0;
  i8 speed_ = 0;
  bool paused_ = false;
  u8 frames_scrubbing_ = 0;
  u8 frames_of_help_ = kHelpFrames;
};

}  // namespace revs
