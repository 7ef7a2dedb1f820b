#include "revs/app/preview.hpp"

#include <algorithm>

#include "revs/race/race.hpp"

namespace revs {

std::unique_ptr<Preview::Known> Preview::survey(const Content& content, const TrackFile& track) {
  constexpr int kMostFrames = 100;
  const auto race = std::make_unique<Race>(AcornRoms{});
  const Game& game = race->first_seat().game();
  race->first_seat().start_game(content, track);
  emu::SilentLog log;
  SettingsBySeat settings;
  settings[0].refresh = 50;
  for (int frame = 0; frame < kMostFrames && !game.has_unpacked(); ++frame)
    race->run_frame(settings, nullptr, log);
  return std::make_unique<Known>(Known{track.checksum, game.has_unpacked(), race->circuit(),
                                       race->artwork(),
                                       game.has_unpacked() ? race->ideal_lap() : Hundredths{}});
}

std::optional<Venue> Preview::of(const Content& content, const TrackFile& track) {
  auto found = std::find_if(known_.begin(), known_.end(), [&track](const auto& known) {
    return known->track_checksum == track.checksum;
  });
  if (found == known_.end()) {
    if (known_.size() == kMostTracks) known_.erase(known_.begin());
    found = known_.insert(known_.end(), survey(content, track));
  }
  if (!(*found)->unpacked) return std::nullopt;
  return Venue{(*found)->circuit, (*found)->artwork};
}

Hundredths Preview::ideal_lap(CircuitId circuit) const {
  for (const auto& known : known_) {
    if (known->circuit.id() == circuit) return known->ideal_lap;
  }
  return {};
}

const Circuit* Preview::find(u32 checksum) const {
  for (const auto& known : known_) {
    if (known->unpacked && known->circuit.checksum() == checksum) return &known->circuit;
  }
  return nullptr;
}

}  // namespace revs
