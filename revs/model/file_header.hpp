// The header that both a save state (app/save_state.hpp) and the save file (profile/save_file.hpp)
// begin with. It identifies the format, and lets damage be detected.
#pragma once

#include <algorithm>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"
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

/// Finishes a file whose body has been written: puts the header before the body, and zeros after
/// it.
inline void seal_file(Span<u8> file, u32 magic, u16 version, std::size_t body_size) {
  const Span<u8> body = file.subspan(FileHeader::kSize, body_size);
  std::fill(body.end(), file.end(), 0);
  FileHeader header = {magic, version, static_cast<u32>(body.size()), emu::quick_checksum(body)};
  emu::Writer{file}(header);
}

}  // namespace revs
