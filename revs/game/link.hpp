// Makes two emulated machines run one race, as the game itself has only one player. Each machine
// drives its own player's car and the rivals nearest to it. It reports on those cars at the end of
// a tick, and takes in the other machine's report before its next. The Race owns the Link, and both
// machines' hooks call it.
//
// A report is ready nearly two frames before it is needed, so the machines can take turns to run
// for a frame. A machine that leaves the track is not waited for, and catches up when it returns.
#pragma once

#include <array>

#include "revs/game/contact.hpp"
#include "revs/game/pace.hpp"
#include "revs/game/qualifying.hpp"
#include "revs/game/race_table.hpp"

namespace revs {

/// The other of the two players.
constexpr int partner_of(int player) { return player ^ 1; }

class Link {
 public:
  enum class Status : u8 {
    kComing,  // not yet on the track
    kDriving,
    kAway,  // in the fence or the pits
    kDone,  // finished or retired
  };

  // The hooks call these, which are in the order that a tick meets them.
  static void place_players(const HookContext& context);
  void begin_tick(HookContext& context, Pace& pace);
  void place_other_car(const HookContext& context) const;
  void make_contact(const HookContext& context) const;
  void report(const HookContext& context, const Pace& pace);
  void step_away(const HookContext& context);
  static void recover_from_crash(const HookContext& context);
  void finish(HookContext& context, Pace& pace);
  /// Called when the game has restarted. Holds the machine until the Race has dropped the copy.
  void end(HookContext& context);

  Status status(int player) const { return sides_[player].status; }
  /// Whether the link has ended, so that the first machine goes on alone.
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

  /// One machine's end of the link.
  struct Side {
    Status status = Status::kComing;
    bool up_to_date = false;        // it has taken in the other's report for the coming tick
    u32 ticks = 0;                  // reported so far
    std::array<Report, 2> reports;  // a machine is never more than one ahead of the other

    const Report& report_before(u32 tick) const { return reports[(tick - 1) % 2]; }
    const Report& latest() const { return report_before(ticks); }

    template <class Archive>
    void serialize(Archive& archive) {
      archive(status, up_to_date, ticks, reports);
      archive.require(status <= Status::kDone);
    }
  };

  std::optional<Contact> find_contact(int player) const;
  void catch_up(int player, Memory memory, Pace& pace);
  void take_in(int player, Memory memory, Pace& pace);

  std::array<Side, kPlayers> sides_;
  bool over_ = false;
};

}  // namespace revs
