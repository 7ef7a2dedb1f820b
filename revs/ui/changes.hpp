// What the players have done to the options in the core's own menus. A state must not depend on the
// picture and sound options, so it holds steps and not values: whoever keeps the values follows the
// steps, and can retrace them when a frame is rolled back.
#pragma once

#include <array>

#include "revs/model/types.hpp"

namespace revs {

class Changes {
 public:
  static constexpr std::size_t kMostOptions = 64;
  /// By place in the option table, modulo 256. They mean something only beside an earlier count.
  using Steps = std::array<u8, kMostOptions>;

  /// Once a frame.
  void count_frame() { frames_in_doubt_ = settled() ? 0 : static_cast<u8>(frames_in_doubt_ - 1); }
  void note(std::size_t option, int step, bool home_style) {
    steps_[option] = static_cast<u8>(steps_[option] + step);
    frames_in_doubt_ = kLongestRollback;
    home_style_ = home_style;
  }

  const Steps& steps() const { return steps_; }
  /// No rollback will undo the latest.
  bool settled() const { return frames_in_doubt_ == 0; }
  /// Whether the latest was a step from Home's own default, if the option has one.
  bool home_style() const { return home_style_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(steps_, frames_in_doubt_, home_style_);
  }

 private:
  static constexpr u8 kLongestRollback = 60;

  Steps steps_{};
  u8 frames_in_doubt_ = 0;
  bool home_style_ = false;
};

}  // namespace revs
