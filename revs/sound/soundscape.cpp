#include "revs/sound/soundscape.hpp"

#include <algorithm>

#include "revs/model/trig.hpp"
#include "revs/race/live_scene.hpp"
#include "revs/sound/microphone.hpp"

namespace revs {
namespace {

using Presence = Listener::Presence;

constexpr int kMachineFade = samples_in(50);

bool is_in_cockpit(const Race& race, int player) {
  const Game& game = race[player].seat().game();
  return player < race.size() && game.on_track() && game.is_driving();
}

}  // namespace

void Soundscape::reset() {
  cockpits_ = {};
  spectator_ = {};
  jukebox_ = {};
  paired_ = false;
}

void Soundscape::prepare_demonstration() {
  if (demonstration_) return;
  demonstration_ = std::make_shared<Demonstration>();
  demonstration_->scene(nullptr, 0);
}

void Soundscape::advance(Race& race, Activity activity, std::size_t samples) {
  const int count = static_cast<int>(std::min<std::size_t>(samples, kMostSamples));
  paired_ = race.linked() ||
            (paired_ && (cockpits_[0].listener.awake() || cockpits_[1].listener.awake()));
  for (int player = 0; player < (paired_ ? kPlayers : 1); ++player)
    advance_cockpit(race, player, activity == Activity::kPause, count);
  if (!paired_) cockpits_[1].machine_from = cockpits_[1].machine_to = kFullLevel;

  jukebox_.advance(count, activity == Activity::kHome);

  const bool demonstrating = activity == Activity::kDemonstration || activity == Activity::kHome;
  if (demonstrating && spectator_.since_tick() >= samples_in(90))
    hear_demonstration(race.first_seat().machine().now());
  spectator_.advance(count, demonstrating ? Presence::kPresent : Presence::kGone);
}

void Soundscape::advance_cockpit(Race& race, int player, bool paused, int samples) {
  Cockpit& cockpit = cockpits_[player];
  const bool there = is_in_cockpit(race, player);
  if (there && race[player].seat().game().motion().latest_time() != cockpit.tick_time)
    hear_tick(race, player);
  if (!there) cockpit.announcer = {};
  if (const std::optional<Jolt> jolt = race[player].take_jolt()) cockpit.listener.hear(*jolt);
  cockpit.listener.advance(samples, !there   ? Presence::kGone
                                    : paused ? Presence::kPaused
                                             : Presence::kPresent);

  const int fade = samples * kFullLevel / kMachineFade;
  cockpit.machine_from = cockpit.machine_to;
  cockpit.machine_to = static_cast<Level>(std::clamp<int>(
      cockpit.machine_to + (cockpit.listener.awake() ? -fade : fade), 0, kFullLevel));
}

void Soundscape::hear_tick(const Race& race, int player) {
  cockpits_[player].tick_time = race[player].seat().game().motion().latest_time();
  cockpits_[player].announcer.follow(race[player].seat().game().motion().latest(),
                                     race.plan().format.duel, jukebox_);
  hear_from_cockpit(live_scene(race, player, false),
                    cockpits_[partner_of(player)].listener.ears().velocity,
                    cockpits_[player].listener);
}

// The spectator keeps up with the car that the cameras follow, a little way behind it.
void Soundscape::hear_demonstration(Cycles now) {
  prepare_demonstration();
  const Scene scene = demonstration_->scene(nullptr, now);
  const int lap = scene.circuit.lap_length();
  const CarPlace place = {modulo(scene.watched().place.along - 2 * CarPlace::kSegment, lap),
                          CarPlace::kRoad / 2};
  const Vector way = scene.circuit.direction(place);
  hear_from(scene, place, to_polar(way.x, way.z).bearing, spectator_);
}

}  // namespace revs
