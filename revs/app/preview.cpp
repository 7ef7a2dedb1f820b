#include "revs/app/preview.hpp"

namespace revs {

Preview::Preview() : known_(kMostTracks), spare_(std::make_unique<Race>(AcornRoms{})) {}

bool Preview::advance(const Content& content, const TrackFile& track) {
  constexpr int kFramesInAStep = 8;
  constexpr int kMostFramesToUnpack = 100;
  if (known(track.checksum)) return true;
  Seat& seat = spare_->first_seat();
  if (std::exchange(surveying_, track.checksum) != track.checksum) {
    seat.power_cycle();
    spare_->start_afresh();
    seat.start_game(content, track);
    frames_run_ = 0;
  }
  emu::SilentLog log;
  SettingsBySeat settings;
  settings[0].refresh = 50;
  for (int frame = 0; frame < kFramesInAStep; ++frame) {
    spare_->run_frame(settings, nullptr, log);
    if (seat.game().has_unpacked() ? spare_->survey().done()
                                   : ++frames_run_ == kMostFramesToUnpack) {
      add(track.checksum, *spare_);
      surveying_.reset();
      return true;
    }
  }
  return false;
}

std::optional<Venue> Preview::of(const Content& content, const TrackFile& track) {
  while (!advance(content, track)) continue;
  const Known& found = *known(track.checksum);
  return found.unpacked ? std::optional<Venue>({found.circuit, found.artwork}) : std::nullopt;
}

void Preview::learn_from(const Race& race) {
  const u32 checksum = race.first_seat().game().track_checksum();
  if (race.survey().done() && !known(checksum)) add(checksum, race);
}

void Preview::add(u32 checksum, const Race& race) {
  Known& place = known_[std::exchange(oldest_, (oldest_ + 1) % kMostTracks)];
  place.track_checksum = checksum;
  place.unpacked = race.first_seat().game().has_unpacked();
  if (!place.unpacked) return;
  place.circuit = race.circuit();
  place.artwork = race.artwork();
  place.ideal_lap = race.ideal_lap();
}

const Preview::Known* Preview::known(u32 checksum) const {
  for (const Known& each : known_) {
    if (each.track_checksum == checksum) return &each;
  }
  return nullptr;
}

const Circuit* Preview::find(u32 checksum) const {
  const Known* const found = known(checksum);
  return found && found->unpacked ? &found->circuit : nullptr;
}

Hundredths Preview::ideal_lap(CircuitId circuit) const {
  for (const Known& each : known_) {
    if (each.unpacked && each.circuit.id() == circuit) return each.ideal_lap;
  }
  return {};
}

}  // namespace revs
