// The menu that Start opens. The machine stands still behind it.
#pragma once

#include <array>
#include <optional>

#include "revs/model/menu_input.hpp"

namespace revs {

class PauseMenu {
 public:
  /// Saved states hold these numbers. Nothing ever objects to the last two.
  enum Item : u8 { kResume, kPits, kRetire, kRestart, kChangeTrack, kRecords, kKeyboard, kButtons };
  static constexpr int kItemCount = kRecords + 1;  // for Revs

  /// For each item, why it is not allowed just now; null if it is.
  using Objections = std::array<const char*, kItemCount>;

  explicit PauseMenu(bool for_other_software = false) : for_other_software_(for_other_software) {}

  Span<const Item> items() const;
  const char* label(Item item) const;
  static const char* objection(Item item, const Objections& objections) {
    return item < kItemCount ? objections[item] : nullptr;
  }

  /// Once a frame. Returns an item when it is chosen.
  std::optional<Item> update(const MenuInput& input, const Objections& objections);
  Item cursor() const { return cursor_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(cursor_);
    archive.since(2, for_other_software_);
    archive.require(place() < static_cast<int>(items().size()));
  }

 private:
  int place() const;

  Item cursor_ = kResume;
  bool for_other_software_;
};

}  // namespace revs
