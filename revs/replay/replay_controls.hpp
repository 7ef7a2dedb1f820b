// The buttons of a replay. It is saved state, and knows only the Reel, so netplay peers stay in
// step however much of the race each of them has kept.
#pragma once

#include "revs/model/menu_input.hpp"
#include "revs/model/text.hpp"
#include "revs/replay/replay.hpp"

namespace revs {

class ReplayControls {
 public:
  /// Once a frame. Returns whether the player is still watching.
  bool update(const MenuInput& input, const Reel& reel, int refresh);

  /// Called once a frame at all other times, so that the replay's sound can fade.
  void wind_down();

  /// Frames since the replay began, or 0 once it has ended and its sound has faded.
  u32 frame() const { return frame_; }
  const Viewing& viewing() const { return viewing_; }
  /// Time is not running forwards at a pace that could be heard.
  bool is_silent() const { return paused_ || frames_scrubbing_ > 0; }
  /// Such as "PAUSED" or "1/2 SPEED"; empty at the usual speed.
  Text pace() const;
  /// A button was pressed lately, or it has stopped.
  bool shows_help() const { return frames_of_help_ > 0 || paused_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(viewing_.position, viewing_.entry, viewing_.car, viewing_.angle, speed_, paused_,
            frames_scrubbing_, frames_of_help_);
    archive.since(3, frame_);
    archive.since(3, frames_of_fade_);
    archive.require(viewing_.entry >= 0 && viewing_.entry <= viewing_.position &&
                    viewing_.position < 0x7F000000 && viewing_.car <= Viewing::kClosestBattle);
    archive.require(viewing_.angle <= Angle::kHelicopter && speed_ >= kSlowest &&
                    speed_ <= kFastest);
  }

 private:
  // Powers of two.
  static constexpr int kSlowest = -3;
  static constexpr int kFastest = 4;
  static constexpr u8 kHelpFrames = 250;

  void jump(int direction, const Reel& reel);
  void choose_car(const Reel& reel);
  void move(int scrub, const Reel& reel, int refresh);

  Viewing viewing_;
  u32 frame_ = 0;
  u8 frames_of_fade_ = 0;
  i8 speed_ = 0;
  bool paused_ = false;
  u8 frames_scrubbing_ = 0;
  u8 frames_of_help_ = kHelpFrames;
};

}  // namespace revs
