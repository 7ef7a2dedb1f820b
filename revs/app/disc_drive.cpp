#include "revs/app/disc_drive.hpp"

#include <algorithm>

namespace revs {

void DiscDrive::set_discs(std::vector<Disc> discs) {
  std::optional<Content> content = gather_game(discs);
  content_ = content ? std::make_shared<const Content>(std::move(*content)) : nullptr;
  discs_ = std::make_shared<const std::vector<Disc>>(std::move(discs));
  select(selected_, ejected_);
}

bool DiscDrive::has_any_disc() const {
  return std::any_of(discs_->begin(), discs_->end(), [](const Disc& each) { return each.image; });
}

const Disc* DiscDrive::disc() const {
  const bool present = !ejected_ && selected_ < discs_->size() && discs()[selected_].image;
  return present ? &discs()[selected_] : nullptr;
}

void DiscDrive::select(unsigned number, bool ejected) {
  selected_ = static_cast<u8>(std::min<std::size_t>(number, discs_->size()));
  ejected_ = ejected;
}

void DiscDrive::connect(Seat& seat) {
  const Disc* const readable = seat.runs_acorn_os() ? disc() : nullptr;
  if (seat.runs_acorn_os() && !readable) seat.machine().open_drive_door();
  disc_crc_ = readable ? readable->crc : 0;
  seat.machine().insert_disc(readable ? readable->image : nullptr);
}

void DiscDrive::reconnect(Seat& seat) {
  const auto is_saved = [this](const Disc& each) { return each.crc == disc_crc_; };
  if (disc_crc_ != 0 && !(selected_ < discs_->size() && is_saved(discs()[selected_]))) {
    const auto found = std::find_if(discs_->begin(), discs_->end(), is_saved);
    selected_ = static_cast<u8>(found == discs_->end() ? 0 : found - discs_->begin());
  }
  seat.machine().insert_disc(seat.runs_acorn_os() && disc() ? disc()->image : nullptr);
}

}  // namespace revs
