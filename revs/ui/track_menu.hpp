// The core's own menu, for a disc with several tracks.
#pragma once

#include <optional>
#include <vector>

#include "revs/disc/track.hpp"
#include "revs/model/menu_input.hpp"
#include "revs/model/types.hpp"

namespace revs {

class TrackMenu {
 public:
  /// Takes a frame's input and draws the menu into `ram`. Returns a track once it is chosen.
  std::optional<std::size_t> update(const std::vector<Track>& tracks, const MenuInput& input,
                                    Span<u8> ram);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cursor_);
  }

 private:
  void draw(const std::vector<Track>& tracks, Span<u8> ram) const;

  u16 cursor_ = 0;
};

}  // namespace revs
