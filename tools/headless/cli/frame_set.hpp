// The lists of frames that options such as --png and --hash-frames take.
#pragma once

#include "tools/headless/frontend/base.hpp"

namespace headless {

// A choice of frames, written like "1,40-60,100-/10,/500,last". Frames count from 1.
class FrameSet {
 public:
  FrameSet() = default;
  explicit FrameSet(const std::string& list);  // Throws InputError.

  bool contains(std::uint64_t frame, bool is_last) const;

 private:
  struct Range {
    std::uint64_t first;
    std::uint64_t last;
    std::uint64_t step;
  };

  static Range parse_range(const std::string& item);

  std::vector<Range> ranges_;
  bool has_last_ = false;
};

}  // namespace headless
