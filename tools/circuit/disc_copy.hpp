// Makes a copy of a Revs disc on which one track is replaced, so that its own loader runs the new
// track on a real BBC Micro. Nothing else on the disc moves.
#pragma once

#include <string>
#include <vector>

#include "emu/base/span.hpp"

namespace circuit {

struct DiscCopy {
  std::vector<emu::u8> image;
  std::string replaced;   ///< The name of the track that is gone.
  std::string menu_name;  ///< What the disc's menu now says in its place, if it named that track.
  std::size_t tracks = 0;
};

/// `unwanted` is the start of the name of the track to replace. If it is empty, that is
/// Silverstone, or else the last. The extension of `image_name` says how the sides are laid out.
DiscCopy copy_disc_with_track(emu::Bytes image, const std::string& image_name, emu::Bytes track,
                              const std::string& unwanted);

}  // namespace circuit
