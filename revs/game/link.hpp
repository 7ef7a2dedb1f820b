// Makes two machines run one race. Each drives its own player's car and the rivals nearest to it,
// reports on them at the end of a tick, and takes in the other's report before its next.
//
// A report is ready nearly two frames before it is needed, so the machines can take turns a frame
// at a time. One that leaves the track is not waited for, and catches up when it returns.
#pragma once

#include <array>

#include "revs/game/contact.hpp"
#include "revs/game/pace.hpp"
#include "revs/game/qualifying.hpp"
#include "revs/game/race_table.hpp"

namespace revs {

/// A link has two ends.
constexpr int partner_of(int player) { return player ^ 1; }

class Link {
 public:
  enum class Presence : u8 {
    kComing,  // not yet on the track
    kDriving,
    kAway,  // in the fence or the pits
    kDone,  // finished or retired
  };

  // At the hooks, in the order that a tick meets them.
  static void place_players(const HookContext& game);
  void begin_tick(HookContext& game, Pace& pace);
  void place_other_car(const HookContext& game) const;
  void make_contact(const HookContext& game) const;
  void report(const HookContext& game, const Pace& pace);
  void step_away(const HookContext& game);
  static void recover_from_crash(const HookContext& game);
  void finish(HookContext& game, Pace& pace);
  /// The game has restarted, and waits for the copy to be dropped.
  void end(HookContext& game);

  Presence presence(int player) const { return sides_[player].presence; }
  /// The first machine has all the results, and goes on alone.
  bool is_over() const { return over_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(sides_, over_);
  }

 private:
  struct Report {
    RaceTable table;
    Cycles tick_start = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(table, tick_start);
      archive.require_time(tick_start);
    }
  };

  struct Side {
    Presence presence = Presence::kComing;
    bool up_to_date = false;        // it has taken in the other's report for the coming tick
    u32 ticks = 0;                  // reported so far
    std::array<Report, 2> reports;  // a machine is never more than one ahead of the other

    const Report& report_before(u32 tick) const { return reports[(tick - 1) % 2]; }
    const Report& latest() const { return report_before(ticks); }

    template <class Archive>
    void serialize(Archive& archive) {
      archive(presence, up_to_date, ticks, reports);
      archive.require(presence <= Presence::kDone);
    }
  };

  std::optional<Contact> find_contact(int player) const;
  void catch_up(int player, Memory memory, Pace& pace);
  void take_in(int player, Memory memory, Pace& pace);

  std::array<Side, kPlayers> sides_;
  bool over_ = false;
};

}  // namespace revs
