// Keeps the sound of two machines in step. They end a frame a few cycles apart, and so with
// different numbers of samples. The Race gives each a SoundAligner, which holds any surplus over to
// the next frame.
#pragma once

#include <algorithm>
#include <array>

#include "emu/bbc/sound.hpp"
#include "revs/model/types.hpp"

namespace revs {

class SoundAligner {
 public:
  std::size_t held() const { return held_count_; }
  void clear() {
    held_ = {};
    held_count_ = 0;
  }

  /// Returns the first `count` samples of those held over and the fresh ones, and holds the rest
  /// over.
  Span<const i16> take(Span<const i16> fresh, std::size_t count) {
    fresh = fresh.subspan(0, samples_.size() - held_count_);
    std::copy_n(held_.begin(), held_count_, samples_.begin());
    std::copy(fresh.begin(), fresh.end(), samples_.begin() + held_count_);
    const std::size_t total = held_count_ + fresh.size();
    count = std::min(count, total);
    held_count_ = static_cast<u8>(std::min(total - count, held_.size()));
    held_ = {};
    std::copy_n(samples_.begin() + count, held_count_, held_.begin());
    return {samples_.data(), count};
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(held_, held_count_);
    archive.require(held_count_ <= held_.size());
  }

 private:
  std::array<i16, 96> held_{};  // 2 ms: longer than any interrupt
  u8 held_count_ = 0;
  std::array<i16, emu::Sound::kSampleRate / 25> samples_{};
};

}  // namespace revs
