// The menu that Start opens. The machine stands still behind it.
#pragma once

#include <array>
#include <optional>

#include "revs/model/menu_input.hpp"

namespace revs {

class PauseMenu {
 public:
  enum Item : u8 { kResume, kPits, kRetire, kRestart, kChangeTrack, kRecords, kItemCount };
  static constexpr std::array<const char*, kItemCount> kLabels = {
      "RESUME", "PITS", "RETIRE", "RESTART", "CHANGE TRACK", "RECORDS"};

  /// For each item, why it is not allowed just now; null if it is.
  using Objections = std::array<const char*, kItemCount>;

  /// Once a frame. Returns an item when it is chosen.
  std::optional<Item> update(const MenuInput& input, const Objections& objections);
  Item cursor() const { return cursor_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cursor_);
    archive.require(cursor_ < kItemCount);
  }

 private:
  Item cursor_ = kResume;
};

}  // namespace revs
