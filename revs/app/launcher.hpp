// Decides what a machine runs and starts it, and keeps the right disc in its drive.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "revs/disc/content.hpp"
#include "revs/game/seat.hpp"
#include "revs/model/menu_input.hpp"
#include "revs/model/settings.hpp"
#include "revs/ui/track_menu.hpp"

namespace revs {

class Launcher {
 public:
  enum class Stage : u8 {
    kTestCard,
    kTrackMenu,
    kGame,   // put straight into memory, under the built-in OS
    kAcorn,  // whatever the disc boots, under Acorn's ROMs
    kHome,   // nothing; there is content
  };

  explicit Launcher(std::vector<Disc> discs);

  /// From power-on.
  void start(Seat& seat, const PlaySettings& settings);
  /// Once a frame, in that stage.
  void run_track_menu(Seat& seat, const MenuInput& input);
  /// Why there is no other track to go to; null if there is.
  const char* objection_to_changing_track() const;
  /// Goes to the core's track menu, or to the disc's own.
  void change_track(Seat& seat);
  /// These two need content.
  void go_home(Seat& seat);
  void start_track(Seat& seat, const Track& track);

  Stage stage() const { return stage_; }
  const TrackMenu& track_menu() const { return track_menu_; }
  /// What the built-in OS can play from all the discs together; null if nothing.
  const Content* content() const { return content_.get(); }
  /// The one that a game is running, if the content has it.
  const Track* track_of(const Game& game) const;

  const std::vector<Disc>& discs() const { return *discs_; }
  /// A game that is running carries on.
  void set_discs(std::vector<Disc> discs, Seat& seat, const PlaySettings& settings);
  /// Beyond the last disc if there is none.
  unsigned selected_disc() const { return selected_; }
  bool ejected() const { return ejected_; }
  void set_drive(unsigned selected, bool ejected, Seat& seat);

  /// After loading a state, which does not hold the disc.
  void restore_drive(Seat& seat);
  /// After loading a state: why it cannot go on with these discs and ROMs; or nothing.
  std::string mismatch(const Seat& seat) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(stage_, engine_, track_, track_crc_, track_menu_, selected_, ejected_, disc_crc_);
    archive.require(stage_ <= Stage::kHome);
  }

 private:
  void take(std::vector<Disc> discs);
  void boot_disc(Seat& seat, bool sideways_ram);
  void insert(const Disc* disc, Seat& seat) const;
  void enter(Stage stage);
  const Disc* disc_in_drive() const;
  std::string game_mismatch() const;
  std::string acorn_mismatch(const Seat& seat) const;

  std::shared_ptr<const std::vector<Disc>> discs_;
  std::shared_ptr<const Content> content_;

  Stage stage_ = Stage::kTestCard;
  // What the built-in OS was given.
  Engine engine_ = Engine::kAcornsoft;
  TrackId track_ = TrackId::kUnknown;
  u32 track_crc_ = 0;
  TrackMenu track_menu_;

  u8 selected_ = 0;
  bool ejected_ = false;
  u32 disc_crc_ = 0;  // 0 unless the machine can read the disc
};

}  // namespace revs
