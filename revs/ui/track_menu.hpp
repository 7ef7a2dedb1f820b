// The core's own menu, for a disc with several tracks.
#pragma once

#include <optional>

#include "revs/model/menu_input.hpp"
#include "revs/model/types.hpp"

namespace revs {

class TrackMenu {
 public:
  static constexpr int kTracksPerPage = 7;

  /// Once a frame. Returns one of the tracks when it is chosen.
  std::optional<std::size_t> update(int count, const MenuInput& input);
  int cursor() const { return cursor_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cursor_);
  }

 private:
  u16 cursor_ = 0;
};

}  // namespace revs
