#include "revs/app/director.hpp"

#include "revs/race/live_scene.hpp"

namespace revs {
namespace {

Scene painted(Scene scene, const Session& session) {
  scene.paint(session.state().preference_tracker.preferences().liveries_of_drivers());
  scene.brightness = session.state().view_fade.brightness();
  if (session.state().menu.first_page() != PageId::kHome)
    scene.daylight = session.race().plan().daylight;
  return scene;
}

}  // namespace

Scene Director::live(const Session& session, int player, const OutputSettings& settings,
                     const Profile& profile) {
  const Race& race = session.race();
  const LapRecords* const records = profile.best_laps(race.first_seat().game().circuit())
                                        .for_driver(race[player].aid_activity().aids);
  Scene scene = live_scene(race, player, settings.smooth,
                           settings.ghost && records ? &records->ghost : nullptr);
  if (records) scene.best = &records->reference_laps;
  if (const TrackFile* const track = session.tracks().find(scene.circuit.id()))
    scene.circuit_name = Text(track->name);
  return painted(scene, session);
}

const Circuit* Director::survey_a_little(const Session& session, CircuitId circuit) {
  const Game& game = session.seat().game();
  if (game.has_unpacked() && game.circuit() == circuit) {
    preview_.learn_from(session.race());
    if (const Circuit* const known = preview_.find(game.track_checksum())) return known;
  }
  const TrackFile* const track = session.tracks().find(circuit);
  if (!track) return nullptr;
  const Circuit* const known = preview_.find(track->checksum);
  if (!known) preview_.advance(*session.state().drive.content(), *track);
  return known;
}

Scene Director::demonstration(const Session& session, CircuitId circuit, int player) {
  const Seat& seat = session.seat(player);
  const Cycles now = seat.machine().now();
  if (seat.game().has_unpacked() && seat.game().circuit() == circuit) {
    // Asking for the race's own circuit would finish its survey in this one frame.
    const Circuit* const known = preview_.find(seat.game().track_checksum());
    const Venue venue = {known ? *known : session.race().circuit(), session.race().artwork()};
    return painted(demonstration_.scene(&venue, now), session);
  }
  const TrackFile* const track = session.tracks().find(circuit);
  const std::optional<Venue> venue =
      track ? preview_.of(*session.state().drive.content(), *track) : std::nullopt;
  return painted(demonstration_.scene(venue ? &*venue : nullptr, now), session);
}

std::optional<Scene> Director::replay(const Session& session) {
  const std::optional<Scene> scene =
      replay_.scene(timeline_, session.state().replay_index, session.state().replay.playback());
  return scene ? std::optional(painted(*scene, session)) : std::nullopt;
}

Hundredths Director::ideal_lap(const Session& session, CircuitId circuit) const {
  const Game& game = session.seat().game();
  return game.has_unpacked() && game.circuit() == circuit ? session.race().ideal_lap()
                                                          : preview_.ideal_lap(circuit);
}

}  // namespace revs
