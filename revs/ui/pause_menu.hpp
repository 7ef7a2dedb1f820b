// The menu that Start opens. The machine stands still behind it.
#pragma once

#include <array>
#include <optional>

#include "revs/model/menu_input.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

class PauseMenu {
 public:
  enum Item : u8 { kResume, kPits, kRetire, kRestart, kChangeTrack, kRecords, kItemCount };

  /// For each item, why it is not allowed just now; null if it is.
  using Objections = std::array<const char*, kItemCount>;

  bool is_open() const { return open_; }
  /// The records page is up, in place of the menu.
  bool shows_records() const { return open_ && records_; }

  /// Once a frame. Returns an item when it is chosen, having closed.
  std::optional<Item> update(const MenuInput& input, const Objections& objections);
  void draw(const Canvas& canvas, const Objections& objections) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(open_, records_, cursor_);
    archive.require(cursor_ < kItemCount);
  }

 private:
  bool open_ = false;
  bool records_ = false;
  u8 cursor_ = kResume;
};

}  // namespace revs
