#include "revs/replay/replay_index.hpp"

namespace revs {
namespace {

std::optional<int> first_driving(const Race& race) {
  for (int player = 0; player < race.size(); ++player) {
    const Game& game = race[player].seat().game();
    if (game.is_driving() && game.on_track()) return player;
  }
  return std::nullopt;
}

}  // namespace

void ReplayIndex::follow(const Race& race, bool ran, int refresh) {
  is_new_ = false;
  if (!ran) return;
  const Game& game = race.first_seat().game();
  if (game.quick_starting() || comes_before_a_session(game.prompt())) end();
  const std::optional<int> player = first_driving(race);
  if (!player || (!ended_ && frames_to_wait_-- > 0)) return;

  const Timing& timing = race[*player].seat().game().motion().latest().timing;
  if (ended_ || timing.session != session_ || length_ == kLongest) {
    *this = {};
    // Nothing happens on the grid until the lights come on.
    if (timing.awaits_countdown()) return;
    ended_ = false;
    session_ = timing.session;
    history_hash_ = race.circuit().checksum();
  }
  frames_to_wait_ = emu::low_byte(refresh / Snapshot::kPerSecond - 1);
  latest_ = Snapshot::of(race, *player, history_hash_);
  previous_history_hash_ = std::exchange(history_hash_, latest_.history_hash);
  is_new_ = true;
  for (int driver = 0; length_ < Snapshot::kPerSecond && driver < kDrivers; ++driver)
    cars_ |= latest_.cars[driver].present ? 1U << driver : 0;
  note_highlights(race);
  ++length_;
}

void ReplayIndex::note_highlights(const Race& race) {
  // Events closer together than this make one highlight.
  constexpr u32 kApart = 5 * Snapshot::kPerSecond;
  for (int player = 0; player < race.size(); ++player) {
    const Tick& tick = race[player].seat().game().motion().latest();
    const RacePosition before = std::exchange(places_[player], tick.place);
    const bool overtake = before != tick.place && before.count != 0 && tick.place.count != 0;
    const bool crash =
        !std::exchange(in_fence_[player], tick.backdrop.fence) && tick.backdrop.fence;
    if ((!overtake && !crash) || length_ > 0xFFFF) continue;
    if (highlight_count_ > 0 && length_ < highlights_[highlight_count_ - 1].snapshot + kApart) {
      highlights_[highlight_count_ - 1].crash |= crash;
    } else if (highlight_count_ < highlights_.size()) {
      highlights_[highlight_count_++] = {static_cast<u16>(length_), crash};
    }
  }
}

}  // namespace revs
