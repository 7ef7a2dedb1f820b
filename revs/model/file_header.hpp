// What a save state and the save RAM both begin with.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

struct FileHeader {
  static constexpr std::size_t kSize = 18;

  u32 magic = 0;
  u16 version = 0;
  u32 body_size = 0;
  u64 body_checksum = 0;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(magic, version, body_size, body_checksum);
  }
};

}  // namespace revs
