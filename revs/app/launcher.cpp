#include "revs/app/launcher.hpp"

#include <algorithm>
#include <utility>

#include "emu/base/checksum.hpp"
#include "revs/game/test_card.hpp"
#include "revs/render/track_page.hpp"

namespace revs {
namespace {

const char* engine_name(Engine engine) {
  return engine == Engine::kAcornsoft ? "Acornsoft" : "Superior";
}

}  // namespace

Launcher::Launcher(std::vector<Disc> discs) { take(std::move(discs)); }

void Launcher::start(Seat& seat, const PlaySettings& settings) {
  if (content_ && settings.start >= Start::kHome) return go_home(seat);
  const bool has_disc =
      std::any_of(discs_->begin(), discs_->end(), [](const Disc& disc) { return disc.image; });
  if (seat.acorn_roms().roms && (settings.acorn_os || (has_disc && !content_))) {
    boot_disc(seat, settings.sideways_ram);
    return;
  }
  if (!content_) {
    enter(Stage::kTestCard);
    seat.power_cycle();
    start_test_card(seat.machine());
    return;
  }
  for (const Track& track : content_->tracks) {
    const bool wanted = track.id == settings.track && track.id != TrackId::kUnknown;
    if (wanted || content_->tracks.size() == 1) {
      start_track(seat, track);
      return;
    }
  }
  enter(Stage::kTrackMenu);
  seat.power_cycle();
}

void Launcher::run_track_menu(Seat& seat, const MenuInput& input) {
  const auto chosen = track_menu_.update(static_cast<int>(content_->tracks.size()), input);
  draw_track_page(track_menu_, content_->tracks, seat.machine().ram());
  if (chosen) start_track(seat, content_->tracks[*chosen]);
}

const char* Launcher::objection_to_changing_track() const {
  if (stage_ == Stage::kAcorn) return disc_in_drive() ? nullptr : "The drive is empty";
  return content_ && content_->tracks.size() > 1 ? nullptr : "This disc has one track";
}

void Launcher::change_track(Seat& seat) {
  if (stage_ == Stage::kAcorn) {
    boot_disc(seat, seat.machine().has_sideways_ram());
  } else {
    enter(Stage::kTrackMenu);
    seat.power_cycle();
  }
}

void Launcher::go_home(Seat& seat) {
  enter(Stage::kHome);
  seat.power_cycle();
}

const Track* Launcher::track_of(const Game& game) const {
  if (!content_ || game.phase() == Phase::kAbsent) return nullptr;
  for (const Track& track : content_->tracks) {
    if (track.id == game.track() &&
        (track.id != TrackId::kUnknown || emu::crc32(track.data) == game.track_checksum()))
      return &track;
  }
  return nullptr;
}

void Launcher::set_discs(std::vector<Disc> discs, Seat& seat, const PlaySettings& settings) {
  take(std::move(discs));
  if (stage_ == Stage::kHome && content_) {
    enter(Stage::kHome);
  } else if (stage_ != Stage::kGame && stage_ != Stage::kAcorn) {
    start(seat, settings);
  }
  set_drive(selected_, ejected_, seat);
}

void Launcher::set_drive(unsigned selected, bool ejected, Seat& seat) {
  selected_ = static_cast<u8>(std::min<std::size_t>(selected, discs_->size()));
  ejected_ = ejected;
  if (stage_ != Stage::kAcorn) return;
  const Disc* disc = disc_in_drive();
  if (!disc) seat.machine().open_drive_door();
  disc_crc_ = disc ? disc->crc : 0;
  insert(disc, seat);
}

// The player's discs may be in another order than when the state was saved.
void Launcher::restore_drive(Seat& seat) {
  const auto is_saved = [this](const Disc& disc) { return disc.crc == disc_crc_; };
  if (disc_crc_ != 0 && !(selected_ < discs_->size() && is_saved(discs()[selected_]))) {
    const auto found = std::find_if(discs_->begin(), discs_->end(), is_saved);
    selected_ = static_cast<u8>(found == discs_->end() ? 0 : found - discs_->begin());
  }
  const Disc* disc = stage_ == Stage::kAcorn ? disc_in_drive() : nullptr;
  insert(disc, seat);
}

std::string Launcher::mismatch(const Seat& seat) const {
  if ((stage_ == Stage::kAcorn) != seat.runs_acorn_os()) return "This state is damaged.";
  if (stage_ == Stage::kAcorn) return acorn_mismatch(seat);
  if (stage_ != Stage::kTestCard) return game_mismatch();
  return content_ ? "This state was saved with no disc loaded." : "";
}

void Launcher::take(std::vector<Disc> discs) {
  std::optional<Content> content = gather_game(discs);
  content_ = content ? std::make_shared<const Content>(std::move(*content)) : nullptr;
  discs_ = std::make_shared<const std::vector<Disc>>(std::move(discs));
}

// From power-on, so that the game is the same however long the menu was up.
void Launcher::start_track(Seat& seat, const Track& track) {
  enter(Stage::kGame);
  track_ = track.id;
  track_crc_ = track.crc;
  seat.power_cycle();
  seat.start_game(*content_, track);
}

void Launcher::boot_disc(Seat& seat, bool sideways_ram) {
  enter(Stage::kAcorn);
  seat.boot_acorn_os(disc_in_drive() != nullptr);
  if (sideways_ram) seat.machine().fit_sideways_ram();
  set_drive(selected_, ejected_, seat);
}

void Launcher::insert(const Disc* disc, Seat& seat) const {
  seat.machine().insert_disc(disc ? disc->image : nullptr);
}

void Launcher::enter(Stage stage) {
  stage_ = stage;
  engine_ = content_ && stage != Stage::kAcorn ? content_->engine : Engine::kAcornsoft;
  track_ = TrackId::kUnknown;
  track_crc_ = disc_crc_ = 0;
}

const Disc* Launcher::disc_in_drive() const {
  const bool present = !ejected_ && selected_ < discs_->size() && discs()[selected_].image;
  return present ? &discs()[selected_] : nullptr;
}

std::string Launcher::game_mismatch() const {
  if (!content_) return "This state needs its Revs disc, and none is loaded.";
  if (engine_ != content_->engine) {
    return std::string("This state is from the ") + engine_name(engine_) +
           " edition of Revs, but the disc has the " + engine_name(content_->engine) + " edition.";
  }
  const auto same = [this](const Track& track) {
    return track.id == track_ && (track.id != TrackId::kUnknown || track.crc == track_crc_);
  };
  const std::vector<Track>& tracks = content_->tracks;
  if (stage_ == Stage::kGame && std::none_of(tracks.begin(), tracks.end(), same)) {
    return "This state is from a track that is not on this disc.";
  }
  return "";
}

std::string Launcher::acorn_mismatch(const Seat& seat) const {
  const AcornRoms& roms = seat.acorn_roms();
  if (!roms.roms) return "This state needs Acorn's ROMs, but " + roms.problem + ".";
  if (roms.checksum != seat.rom_checksum()) return "This state was saved with other Acorn ROMs.";
  const Disc* disc = disc_in_drive();
  if (disc_crc_ == (disc ? disc->crc : 0) || disc_crc_ == 0) return "";

  // Once it has started, the game never reads its disc.
  const Game& game = seat.game();
  const auto same = [&game](const Track& track) {
    return emu::crc32(track.data) == game.track_checksum();
  };
  const bool has_game = game.phase() != Phase::kAbsent && content_ &&
                        content_->engine == game.engine() &&
                        std::any_of(content_->tracks.begin(), content_->tracks.end(), same);
  return has_game ? "" : "This state was saved with another disc in the drive.";
}

}  // namespace revs
