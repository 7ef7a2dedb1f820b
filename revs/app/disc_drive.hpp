// The discs that the frontend has loaded, and which of them is in the drive. The built-in OS never
// reads a disc: it is given the game from content(). Acorn's OS reads the one in the drive.
#pragma once

#include <memory>

#include "revs/disc/content.hpp"
#include "revs/game/seat.hpp"

namespace revs {

class DiscDrive {
 public:
  explicit DiscDrive(std::vector<Disc> discs) { set_discs(std::move(discs)); }

  void set_discs(std::vector<Disc> discs);
  const std::vector<Disc>& discs() const { return *discs_; }
  bool has_any_disc() const;
  /// The game and the tracks from all the discs together, or null if they do not hold a whole game.
  const Content* content() const { return content_.get(); }
  Span<const TrackFile> tracks() const {
    return content_ ? content_->tracks : Span<const TrackFile>();
  }

  /// This is beyond the last disc if none is selected.
  unsigned selected() const { return selected_; }
  bool ejected() const { return ejected_; }
  /// Null if the drive is empty.
  const Disc* disc() const;
  /// The CRC-32 of the disc that the machine can read, or 0. After a load, it is the state's.
  u32 disc_crc() const { return disc_crc_; }

  void select(unsigned number, bool ejected);
  /// Gives the selected disc to a machine that runs Acorn's OS, and takes it from any other.
  void connect(Seat& seat);
  /// Like connect(), for after loading a state. It finds the state's disc by its CRC, as the discs
  /// may now be in another order.
  void reconnect(Seat& seat);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(selected_, ejected_, disc_crc_);
  }

 private:
  std::shared_ptr<const std::vector<Disc>> discs_;  // shared, so that a copy allocates nothing
  std::shared_ptr<const Content> content_;
  u8 selected_ = 0;
  bool ejected_ = false;
  u32 disc_crc_ = 0;
};

}  // namespace revs
