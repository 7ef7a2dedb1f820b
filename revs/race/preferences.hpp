// The answers that the first player gave last time.
#pragma once

#include <array>

#include "revs/disc/track.hpp"
#include "revs/model/text_field.hpp"

namespace revs {

struct Wings {
  static constexpr u8 kNotSet = 0xFF;

  u8 rear = kNotSet;
  u8 front = kNotSet;

  bool operator!=(const Wings& other) const { return rear != other.rear || front != other.front; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(rear, front);
  }
};

struct Preferences {
  TextField name;
  std::array<Wings, static_cast<int>(TrackId::kUnknown) + 1> wings;  // by TrackId

  template <class Archive>
  void serialize(Archive& archive) {
    archive(name, wings);
  }
};

}  // namespace revs
