// Holds a control that changes every frame but that the game reads only once a tick. Without it, a
// short press between two ticks would be lost. Driver and Steering use it.
#pragma once

#include <cstdlib>

#include "revs/model/types.hpp"

namespace revs {

/// A press that begins and ends between two calls of read() is reported by the second.
class TapLatch {
 public:
  void set(int value) {
    now_ = static_cast<i16>(value);
    if (value == 0) {
      read_while_down_ = false;
    } else if (!read_while_down_ && std::abs(value) > std::abs(unread_)) {
      unread_ = now_;
    }
  }

  int read() {
    const int value = now_ != 0 ? now_ : unread_;
    read_while_down_ = now_ != 0;
    unread_ = 0;
    return value;
  }

  void forget() { unread_ = 0; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(now_, unread_, read_while_down_);
  }

 private:
  i16 now_ = 0;
  i16 unread_ = 0;
  bool read_while_down_ = false;
};

}  // namespace revs
